about: The context is looked up, but never edited, printed or reported on.
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {context: [platform]}
  platform/all.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: oil
      annotations: {config.kubernetes.io/other: "true"}
    spec:
      serviceOptions:
        additionalMetadata:
          labels: {team: oil}
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
    ---
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: shared   # short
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
  app/web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [check]
expect: {exit: 0, exactly: true, findings: []}
then:
  - run: [check, app]
    expect: {exit: 0, exactly: true, findings: []}
  - run: [render, --stdout, --keep-local]
    expect: {exit: 0, stdout: {documents: [Service/web]}}
  - run: [render, --stdout, --keep-local, app]
    expect: {exit: 0, stdout: {documents: [Service/web]}}
  - run: [render]
    expect:
      exit: 0
      files:
        app/web.yaml:
          is: |
            # The front door.
            apiVersion: v1
            kind: Service
            metadata:
                name: web   # short
                namespace: shop
                labels:
                    team: oil
                annotations:
                    preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'
            spec: {clusterIP: None}
  - run: [check, platform]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: warning, code: missing-target, file: platform/all.yaml, line: 35, column: 13}
