about: One of the packages must have the resource that is renamed.
files:
  a/all.yaml: |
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
  b/service.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [rename, --format, text, ConfigMap, setings, options, a]
expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[nothing-to-rename]\n1 error,"]}}
then:
  - run: [rename, --format, text, ConfigMap, setings, options, a, b]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[nothing-to-rename]\n1 error,"]}}
  - run: [rename, --format, text, configmap, settings, options, a, b]
    expect: {exit: 0, stderr: {starts: "0 errors, 0 warnings, 1 file"}, files: {a/all.yaml: {lacks: [settings]}}}
