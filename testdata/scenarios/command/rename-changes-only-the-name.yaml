about: A rename changes only the lines that hold the name, and counts them.
files:
  pods.yaml: |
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
    kind: Pod
    metadata:
      name: job
      namespace: shop
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef:
                name: settings # shared
          image: app
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
run: [rename, configmap, settings, options, --diff]
expect: {exit: 0, stdout: {counts: {"\n+ ": 3}}}
then:
  - run: [rename, --format, text, CONFIGMAP, shop/settings, options]
    expect:
      exit: 0
      stdout: {is: ""}
      stderr: {is: "0 errors, 0 warnings, 2 files changed: the name, and 2 references in 1 file\n"}
      files:
        pods.yaml:
          is: |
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
                        name: options # shared
                  image: app
            ---
            apiVersion: v1
            kind: Pod
            metadata:
              name: job
              namespace: shop
            spec:
              containers:
                - name: app
                  envFrom:
                    - configMapRef:
                        name: options # shared
                  image: app
        settings.yaml:
          is: |
            apiVersion: v1
            kind: ConfigMap
            metadata:
              name: options
              namespace: shop
