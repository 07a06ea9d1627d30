about: A finding in a stream has the stream's line, and the file that Helm names.
run: [check, "-"]
stdin: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: broken
    annotations:
      gke-gcsfuse/volumes: maybe
  spec:
    containers: [{name: app, image: app}]
  ---
  # Source: shop/templates/pod.yaml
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
expect:
  exit: 1
  exactly: true
  findings:
    - {severity: error, code: invalid-annotation, file: "<stdin>", line: 6, column: 5}
    - {severity: warning, code: missing-target, file: shop/templates/pod.yaml, line: 21, column: 13}
