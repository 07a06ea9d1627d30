about: Prefetch follows a claim in the same namespace to its PersistentVolume, and other drivers are passed over. A pod whose claim is not in view gets a warning, and no sidecar.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: serve, namespace: ml}
  spec:
    selector: {matchLabels: {app: serve}}
    template:
      metadata:
        labels: {app: serve}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: models, mountPath: /models}
        volumes:
        - {name: models, persistentVolumeClaim: {claimName: models}}
        - {name: disk, persistentVolumeClaim: {claimName: disk}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: models, namespace: ml}
  spec: {storageClassName: '', volumeName: models-pv}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: models-pv}
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: orchard-models-pv
      volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: disk, namespace: ml}
  spec: {storageClassName: '', volumeName: disk-pv}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-pv}
  spec:
    csi:
      driver: pd.csi.storage.gke.io
      volumeHandle: orchard-disk-pv
      volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: theirs, namespace: shop}
  spec: {storageClassName: '', volumeName: theirs-pv}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: theirs-pv}
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: orchard-theirs-pv
      volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: borrow, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: data, mountPath: /data}
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: theirs}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: search, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: data, mountPath: /data}
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: lost}}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: serve, namespace: ml}
    spec:
      selector: {matchLabels: {app: serve}}
      template:
        metadata:
          labels: {app: serve}
          annotations:
            gke-gcsfuse/volumes: 'true'
        spec:
          containers:
          - name: app
            image: registry.example.com/orchard/app:1.4
            volumeMounts:
            - {name: models, mountPath: /models}
          volumes:
          - {name: gke-gcsfuse-tmp, emptyDir: {}}
          - {name: gke-gcsfuse-buffer, emptyDir: {}}
          - {name: gke-gcsfuse-cache, emptyDir: {}}
          - {name: models, persistentVolumeClaim: {claimName: models}}
          - {name: disk, persistentVolumeClaim: {claimName: disk}}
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
          - name: gke-gcsfuse-metadata-prefetch
            image: gcr.io/gke-release/gcs-fuse-csi-driver-metadata-prefetch:v1.24.4-gke.2
            imagePullPolicy: IfNotPresent
            restartPolicy: Always
            env:
            - {name: NATIVE_SIDECAR, value: 'TRUE'}
            resources:
              limits: {cpu: 50m, memory: 250Mi}
              requests: {cpu: 10m, memory: 10Mi, ephemeral-storage: 10Mi}
            securityContext:
              allowPrivilegeEscalation: false
              capabilities: {drop: [ALL]}
              readOnlyRootFilesystem: true
              runAsGroup: 65534
              runAsNonRoot: true
              runAsUser: 65534
              seccompProfile: {type: RuntimeDefault}
            volumeMounts:
            - {name: models, mountPath: /volumes/models, readOnly: true}
  results:
  - {severity: warning, code: left-to-webhook, resource: Job/borrow, mentions: [theirs]}
  - {severity: warning, code: left-to-webhook, resource: Job/search, mentions: [lost]}
