about: Switching off leaves an edited volume, a container that is no longer complete with the volumes that it mounts, and anything without a record.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: 'false'
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"]}}}'
  spec:
    containers: [{name: app, image: 'app:1'}]
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
      imagePullPolicy: IfNotPresent
      restartPolicy: Always
      env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
      args: [--v=5]
      resources: {requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}}
      securityContext: {runAsUser: 0}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
      - {name: gke-gcsfuse-buffer, mountPath: /gcsfuse-buffer}
      - {name: gke-gcsfuse-cache, mountPath: /gcsfuse-cache}
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - {name: gke-gcsfuse-buffer, emptyDir: {}}
    - {name: gke-gcsfuse-cache, emptyDir: {medium: Memory}}
- apiVersion: v1
  kind: Pod
  metadata: {name: b, annotations: {gke-gcsfuse/volumes: 'false'}}
  spec:
    containers: [{name: app, image: 'app:1'}]
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
      imagePullPolicy: IfNotPresent
      restartPolicy: Always
      env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
      args: [--v=5]
      resources: {requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}}
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
        readOnlyRootFilesystem: true
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile: {type: RuntimeDefault}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
      - {name: gke-gcsfuse-buffer, mountPath: /gcsfuse-buffer}
      - {name: gke-gcsfuse-cache, mountPath: /gcsfuse-cache}
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - {name: gke-gcsfuse-buffer, emptyDir: {}}
    - {name: gke-gcsfuse-cache, emptyDir: {}}
expect:
  exit: 0
  results:
  - {severity: warning, code: not-taken-back, resource: Pod/a, mentions: [gke-gcsfuse-sidecar, 'gke-gcsfuse-tmp, gke-gcsfuse-buffer;']}
