about: Options set the images, pull policy and default resources of both containers, and regular sidecars for an old cluster.
origin: ran gcs-fuse-csi-driver 5fcdc04a
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec:
    image: mirror.example.com/fuse/mounter:v1.22.0
    prefetchImage: mirror.example.com/fuse/prefetch:v1.22.0
    imagePullPolicy: Always
    nativeSidecar: false
    cpuRequest: 100m
    cpuLimit: 1
    memoryRequest: 128Mi
    memoryLimit: 1Gi
    prefetchMemoryLimit: 500Mi
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: ml}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata:
        labels: {app: web}
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/memory-limit: '0'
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
            volumeAttributes: {bucketName: orchard-data, gcsfuseMetadataPrefetchOnMount: 'true'}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: ml}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata:
          labels: {app: web}
          annotations:
            gke-gcsfuse/volumes: 'true'
            gke-gcsfuse/memory-limit: '0'
        spec:
          containers:
          - name: gke-gcsfuse-sidecar
            image: mirror.example.com/fuse/mounter:v1.22.0
            imagePullPolicy: Always
            args: [--v=5]
            resources:
              limits: {cpu: '1'}
              requests: {cpu: 100m, memory: 128Mi, ephemeral-storage: 5Gi}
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
            image: mirror.example.com/fuse/prefetch:v1.22.0
            imagePullPolicy: Always
            resources:
              limits: {cpu: 50m, memory: 500Mi}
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
            - {name: data, mountPath: /volumes/data, readOnly: true}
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
              volumeAttributes: {bucketName: orchard-data, gcsfuseMetadataPrefetchOnMount: 'true'}
