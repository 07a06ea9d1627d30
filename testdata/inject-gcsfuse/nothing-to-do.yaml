about: Templates that are not switched on, or have a complete sidecar anywhere in either list, are left alone.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: plain, namespace: ml}
  spec:
    selector: {matchLabels: {app: plain}}
    template:
      metadata: {labels: {app: plain}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: 'off', namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'False'
          gke-gcsfuse/cpu-limit: lots
      spec:
        restartPolicy: Never
        containers:
        - {name: app, image: 'registry.example.com/orchard/app:1.4'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: by-hand
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/memory-limit: 1Gi
  spec:
    containers:
    - name: app
      image: registry.example.com/orchard/app:1.4
      volumeMounts:
      - {name: data, mountPath: /data}
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/fuse/mounter:v1.21.9
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {bucketName: orchard-data, gcsfuseMetadataPrefetchOnMount: 'true'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: by-hand-native
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/fuse/mounter:v1.21.9
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
      restartPolicy: Always
      env:
      - {name: NATIVE_SIDECAR, value: 'TRUE'}
    containers:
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
expect: {exit: 0}
