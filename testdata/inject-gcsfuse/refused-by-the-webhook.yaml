about: What the webhook refuses is an error, each is reported, and the good Pod is not changed either.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: good
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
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
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: shouting, namespace: ml}
  spec:
    selector: {matchLabels: {app: shouting}}
    template:
      metadata:
        labels: {app: shouting}
        annotations:
          gke-gcsfuse/volumes: 'TRUE'
      spec:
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
- apiVersion: batch/v1
  kind: Job
  metadata: {name: unquoted, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/cpu-limit: 2
      spec:
        restartPolicy: Never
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
- apiVersion: batch/v1
  kind: Job
  metadata: {name: bytes, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/memory-limit: 2GB
      spec:
        restartPolicy: Never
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
- apiVersion: v1
  kind: Pod
  metadata:
    name: prefetch
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/metadata-prefetch-memory-request: plenty
  spec:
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
- apiVersion: v1
  kind: Pod
  metadata:
    name: image
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    containers:
    - {name: gke-gcsfuse-sidecar, image: 'mirror.example.com/Fuse:v1'}
    - name: app
      image: registry.example.com/orchard/app:1.4
      volumeMounts:
      - {name: data, mountPath: /data}
    volumes:
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {bucketName: orchard-data}
- apiVersion: v1
  kind: Pod
  metadata:
    name: mounts
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/additional-volume-mounts: certs:/etc/certs
  spec:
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
  exit: 1
  results:
  - severity: error
    code: invalid-annotation
    resource: Deployment/shouting
    mentions: [gke-gcsfuse/volumes, 'TRUE']
  - severity: error
    code: unquoted-annotation
    resource: Job/unquoted
    mentions: [gke-gcsfuse/cpu-limit, quote]
  - severity: error
    code: invalid-quantity
    resource: Job/bytes
    mentions: [gke-gcsfuse/memory-limit, 2GB]
  - severity: error
    code: invalid-quantity
    resource: Pod/prefetch
    mentions: [gke-gcsfuse/metadata-prefetch-memory-request]
  - {severity: error, code: invalid-image, resource: Pod/image, mentions: [gke-gcsfuse-sidecar]}
  - {severity: error, code: invalid-mount, resource: Pod/mounts, mentions: ['certs:/etc/certs']}
