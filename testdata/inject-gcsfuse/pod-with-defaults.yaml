about: With no config, an annotated Pod gets a native sidecar before its own init container, and three volumes.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: reader
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    initContainers:
    - name: check
      image: registry.example.com/orchard/check:1.4
      volumeMounts:
      - {name: data, mountPath: /data}
    containers:
    - name: app
      image: registry.example.com/orchard/app:1.4
      volumeMounts:
      - {name: data, mountPath: /data}
    volumes:
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {bucketName: orchard-data}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: reader
      namespace: ml
      annotations:
        gke-gcsfuse/volumes: 'true'
    spec:
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        args: [--v=5]
        env:
        - {name: NATIVE_SIDECAR, value: 'TRUE'}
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
      - name: check
        image: registry.example.com/orchard/check:1.4
        volumeMounts:
        - {name: data, mountPath: /data}
      containers:
      - name: app
        image: registry.example.com/orchard/app:1.4
        volumeMounts:
        - {name: data, mountPath: /data}
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
      - name: data
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes: {bucketName: orchard-data}
