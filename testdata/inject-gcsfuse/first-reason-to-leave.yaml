about: Only the first reason is given, and nothing after it is checked; a shared mount needs no annotation.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/cpu-limit: lots
      gke-gcsfuse/enable-native-sidecar: maybe
  spec:
    containers: [{name: app, image: 'app:1'}]
    hostNetwork: true
    volumes:
    - {name: shared, persistentVolumeClaim: {claimName: shared}}
    - {name: tuned, persistentVolumeClaim: {claimName: tuned}}
- apiVersion: v1
  kind: Pod
  metadata: {name: b}
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes: [{name: shared, persistentVolumeClaim: {claimName: shared}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: c
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: ''}
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes:
    - name: data
      csi: {driver: gcsfuse.csi.storage.gke.io, volumeAttributes: {sharedMount: 'true'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: tuned}
  spec: {storageClassName: tuned}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: tuned, labels: {gke-gcsfuse/profile: 'true'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: shared}
  spec: {volumeName: v}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: v}
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: b
      volumeAttributes: {sharedMount: 'true'}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: c
      annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: ''}
    spec:
      containers: [{name: app, image: 'app:1'}]
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
      - name: data
        csi: {driver: gcsfuse.csi.storage.gke.io, volumeAttributes: {sharedMount: 'true'}}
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
  results:
  - severity: warning
    resource: Pod/a
    code: ignored-annotation
    mentions: [maybe]
  - severity: warning
    resource: Pod/a
    code: left-to-webhook
    mentions: [profile "tuned"]
