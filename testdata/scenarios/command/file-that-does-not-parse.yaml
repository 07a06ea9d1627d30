about: A file that does not parse is an error that says how to ignore it. It hides no other finding.
files:
  broken.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
  pod.yaml: |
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
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data: [}
run: [check]
expect:
  exit: 1
  exactly: true
  findings:
    - {severity: error, code: invalid-annotation, file: broken.yaml, line: 6, column: 5}
    - {severity: warning, code: missing-target, file: pod.yaml, line: 11}
    - {severity: error, code: unreadable-input, file: settings.yaml, line: 6, column: 7}
then:
  - run: [render, --format, text]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: [".krmignore"]}}
