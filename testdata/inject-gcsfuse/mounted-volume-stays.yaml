about: Switching off leaves an injected volume that a container of the user's mounts.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    annotations: {gke-gcsfuse/volumes: 'false', preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"]}}}'}
  spec:
    containers:
    - name: app
      image: app
      volumeMounts:
      - {name: gke-gcsfuse-cache, mountPath: /cache}
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
      imagePullPolicy: IfNotPresent
      restartPolicy: Always
      args: [--v=5]
      env:
      - {name: NATIVE_SIDECAR, value: 'TRUE'}
      resources:
        requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          drop: [ALL]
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
    - name: gke-gcsfuse-tmp
      emptyDir: {}
    - name: gke-gcsfuse-buffer
      emptyDir: {}
    - name: gke-gcsfuse-cache
      emptyDir: {}
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train
      annotations: {gke-gcsfuse/volumes: 'false'}
    spec:
      containers:
      - name: app
        image: app
        volumeMounts:
        - {name: gke-gcsfuse-cache, mountPath: /cache}
      volumes:
      - name: gke-gcsfuse-cache
        emptyDir: {}
  results:
  - severity: warning
    code: not-taken-back
    resource: Pod/train
    mentions: [gke-gcsfuse-cache]
