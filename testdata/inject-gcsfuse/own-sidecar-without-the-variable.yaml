about: The admission policy also wants NATIVE_SIDECAR, and looks only at pods whose switch is spelled "true".
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations: {gke-gcsfuse/volumes: 'true'}
  spec:
    containers:
    - {name: app, image: app}
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/mounter:1
      restartPolicy: Always
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
    volumes:
    - name: gke-gcsfuse-tmp
      emptyDir: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: b
    annotations: {gke-gcsfuse/volumes: 'True'}
  spec:
    containers:
    - {name: app, image: app}
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/mounter:1
      restartPolicy: Always
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
    volumes:
    - name: gke-gcsfuse-tmp
      emptyDir: {}
expect:
  results:
  - severity: warning
    code: refused-sidecar
    resource: Pod/a
    mentions: [NATIVE_SIDECAR]
