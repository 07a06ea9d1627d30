about: An init container that mounts a bucket would wait for ever for a regular sidecar, and is reported.
# Reported in https://github.com/GoogleCloudPlatform/gcs-fuse-csi-driver/issues/38
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata:
    name: config
  spec:
    nativeSidecar: false
    image: example.com/sidecar:1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: trainer
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    initContainers:
    - name: unpack
      image: example.com/unpack:1
      volumeMounts:
      - name: corpus
        mountPath: /corpus
    containers:
    - name: app
      image: example.com/trainer:1
    volumes:
    - name: corpus
      persistentVolumeClaim:
        claimName: corpus
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: corpus
    namespace: ml
  spec:
    storageClassName: ''
    volumeName: corpus
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: corpus
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: example-corpus
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: trainer
      namespace: ml
      annotations:
        gke-gcsfuse/volumes: 'true'
    spec:
      initContainers:
      - name: unpack
        image: example.com/unpack:1
        volumeMounts:
        - name: corpus
          mountPath: /corpus
      containers:
      - name: gke-gcsfuse-sidecar
        image: example.com/sidecar:1
        imagePullPolicy: IfNotPresent
        args:
        - --v=5
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
            ephemeral-storage: 5Gi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsGroup: 65534
          runAsNonRoot: true
          runAsUser: 65534
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: gke-gcsfuse-tmp
          mountPath: /gcsfuse-tmp
        - name: gke-gcsfuse-buffer
          mountPath: /gcsfuse-buffer
        - name: gke-gcsfuse-cache
          mountPath: /gcsfuse-cache
      - name: app
        image: example.com/trainer:1
      volumes:
      - name: gke-gcsfuse-tmp
        emptyDir: {}
      - name: gke-gcsfuse-buffer
        emptyDir: {}
      - name: gke-gcsfuse-cache
        emptyDir: {}
      - name: corpus
        persistentVolumeClaim:
          claimName: corpus
  results:
  - severity: warning
    code: late-sidecar
    resource: Pod/trainer
    mentions:
    - unpack
