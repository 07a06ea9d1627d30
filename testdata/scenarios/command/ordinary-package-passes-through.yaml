about: An ordinary package gives no finding, and passes through a pipe unchanged.
files:
  all.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef:
                name: settings # shared
          image: app
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
run: [check, --strict]
expect: {exit: 0, stdout: {is: "[]\n"}}
then:
  - run: [render, --format, text, "-"]
    stdin: |
      # The front door.
      apiVersion: v1
      kind: Service
      metadata:
          name: web   # short
          namespace: shop
      spec: {clusterIP: None}
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
        namespace: shop
      spec:
        containers:
          - name: app
            envFrom:
              - configMapRef:
                  name: settings # shared
            image: app
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        namespace: shop
    expect:
      exit: 0
      stdout:
        is: |
          # The front door.
          apiVersion: v1
          kind: Service
          metadata:
              name: web   # short
              namespace: shop
          spec: {clusterIP: None}
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: web
            namespace: shop
          spec:
            containers:
              - name: app
                envFrom:
                  - configMapRef:
                      name: settings # shared
                image: app
          ---
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: settings
            namespace: shop
      stderr: {is: ""}
  - run: []
    stdin: |
      # The front door.
      apiVersion: v1
      kind: Service
      metadata:
          name: web   # short
          namespace: shop
      spec: {clusterIP: None}
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
        namespace: shop
      spec:
        containers:
          - name: app
            envFrom:
              - configMapRef:
                  name: settings # shared
            image: app
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        namespace: shop
    expect:
      exit: 0
      stdout:
        is: |
          # The front door.
          apiVersion: v1
          kind: Service
          metadata:
              name: web   # short
              namespace: shop
          spec: {clusterIP: None}
          ---
          apiVersion: v1
          kind: Pod
          metadata:
            name: web
            namespace: shop
          spec:
            containers:
              - name: app
                envFrom:
                  - configMapRef:
                      name: settings # shared
                image: app
          ---
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: settings
            namespace: shop
      stderr: {is: ""}
  - files:
      tenant.yaml: |
        apiVersion: capsule.clastix.io/v1beta2
        kind: Tenant
        metadata:
          name: oil
          annotations: {config.kubernetes.io/local-config: "true"}
        spec:
          serviceOptions:
            additionalMetadata:
              labels: {team: oil}
    run: [check]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: warning, code: missing-namespace, file: all.yaml, line: 6, column: 5}
