about: A bucket volume with no sidecar to serve it is a warning, unless the user wrote the sidecar.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: forgot, namespace: ml}
  spec:
    selector: {matchLabels: {app: forgot}}
    template:
      metadata: {labels: {app: forgot}}
      spec:
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: uploads, mountPath: /uploads}
        volumes:
        - name: uploads
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-uploads}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: switched-off, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'false'
      spec:
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: models, mountPath: /models}
        volumes:
        - {name: models, persistentVolumeClaim: {claimName: models}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: models, namespace: ml}
  spec: {storageClassName: '', volumeName: models-pv}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: models-pv}
  spec:
    csi: {driver: gcsfuse.csi.storage.gke.io, volumeHandle: orchard-models-pv}
- apiVersion: v1
  kind: Pod
  metadata: {name: by-hand, namespace: ml}
  spec:
    containers:
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/fuse/mounter:v1.21.9
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
    - name: app
      image: registry.example.com/orchard/app:1.4
      volumeMounts:
      - {name: data, mountPath: /data}
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {bucketName: orchard-data}
expect:
  exit: 0
  results:
  - severity: warning
    code: missing-annotation
    resource: Deployment/forgot
    mentions: [uploads, gke-gcsfuse/volumes]
  - severity: warning
    code: missing-annotation
    resource: Job/switched-off
    mentions: [models, gke-gcsfuse/volumes]
