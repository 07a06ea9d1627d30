about: The driver's admission policy refuses an init sidecar without restartPolicy Always and NATIVE_SIDECAR.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    annotations: {gke-gcsfuse/volumes: 'true'}
  spec:
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: example.com/sidecar:v1
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
    containers:
    - {name: app, image: app}
    volumes:
    - name: gke-gcsfuse-tmp
      emptyDir: {}
expect:
  exit: 0
  results:
  - severity: warning
    code: refused-sidecar
    resource: Pod/train
    mentions: [restartPolicy]
