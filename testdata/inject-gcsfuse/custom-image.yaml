about: A stub gives its image and nothing else, even when it is nearly a sidecar; an unneeded prefetch stub is dropped.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: private, namespace: ml}
  spec:
    selector: {matchLabels: {app: private}}
    template:
      metadata:
        labels: {app: private}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: data, mountPath: /data}
        - {name: gke-gcsfuse-sidecar, image: 'mirror.example.com/fuse/mounter:v1.21.9'}
        - name: gke-gcsfuse-metadata-prefetch
          image: mirror.example.com/fuse/prefetch:v1.21.9
        volumes:
        - name: data
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-data}
- apiVersion: v1
  kind: Pod
  metadata:
    name: nearly
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    containers:
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/fuse/mounter:v1.21.9
      securityContext: {runAsUser: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
      args: [--v=2]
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
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: private, namespace: ml}
    spec:
      selector: {matchLabels: {app: private}}
      template:
        metadata:
          labels: {app: private}
          annotations:
            gke-gcsfuse/volumes: 'true'
        spec:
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
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: mirror.example.com/fuse/mounter:v1.21.9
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
  - apiVersion: v1
    kind: Pod
    metadata:
      name: nearly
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
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
      - name: data
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes: {bucketName: orchard-data}
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: mirror.example.com/fuse/mounter:v1.21.9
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
