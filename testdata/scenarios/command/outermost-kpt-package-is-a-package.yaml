about: An outermost kpt package is a package of its own.
needs: [kustomize]
files:
  app/Kptfile: |
    apiVersion: kpt.dev/v1
    kind: Kptfile
    metadata: {name: app}
  app/pod.yaml: |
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
  app/sub/Kptfile: |
    apiVersion: kpt.dev/v1
    kind: Kptfile
    metadata: {name: app}
  app/sub/kustomization.yaml: |
    resources: [settings.yaml]
  app/sub/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
  loose/pod.yaml: |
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
run: [check]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: warning, code: missing-target, file: loose/pod.yaml, line: 11, column: 13}
then:
  - run: [check, --as-files]
    expect: {exit: 0, exactly: true, findings: []}
