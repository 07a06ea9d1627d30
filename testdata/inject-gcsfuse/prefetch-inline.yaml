about: Only volumes that ask for prefetch, and name one bucket, are mounted in the prefetch container, which has its own annotations.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: train, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/metadata-prefetch-memory-request: 64Mi
          gke-gcsfuse/metadata-prefetch-memory-limit: 1Gi
          gke-gcsfuse/metadata-prefetch-cpu-limit: '0'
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
            volumeAttributes: {bucketName: orchard-data, gcsfuseMetadataPrefetchOnMount: 'true'}
        - name: logs
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-logs, gcsfuseMetadataPrefetchOnMount: 'false'}
        - name: any
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: _, gcsfuseMetadataPrefetchOnMount: 'true'}
        - name: labels
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-labels, gcsfuseMetadataPrefetchOnMount: 'yes'}
        - name: models
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-models, gcsfuseMetadataPrefetchOnMount: 'True'}
expect:
  exit: 0
  changed:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: train, namespace: ml}
    spec:
      template:
        metadata:
          annotations:
            gke-gcsfuse/volumes: 'true'
            gke-gcsfuse/metadata-prefetch-memory-request: 64Mi
            gke-gcsfuse/metadata-prefetch-memory-limit: 1Gi
            gke-gcsfuse/metadata-prefetch-cpu-limit: '0'
        spec:
          restartPolicy: Never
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
              volumeAttributes: {bucketName: orchard-data, gcsfuseMetadataPrefetchOnMount: 'true'}
          - name: logs
            csi:
              driver: gcsfuse.csi.storage.gke.io
              volumeAttributes: {bucketName: orchard-logs, gcsfuseMetadataPrefetchOnMount: 'false'}
          - name: any
            csi:
              driver: gcsfuse.csi.storage.gke.io
              volumeAttributes: {bucketName: _, gcsfuseMetadataPrefetchOnMount: 'true'}
          - name: labels
            csi:
              driver: gcsfuse.csi.storage.gke.io
              volumeAttributes: {bucketName: orchard-labels, gcsfuseMetadataPrefetchOnMount: 'yes'}
          - name: models
            csi:
              driver: gcsfuse.csi.storage.gke.io
              volumeAttributes: {bucketName: orchard-models, gcsfuseMetadataPrefetchOnMount: 'True'}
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
              limits: {memory: 1Gi}
              requests: {cpu: 10m, memory: 64Mi, ephemeral-storage: 10Mi}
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
            - {name: models, mountPath: /volumes/models, readOnly: true}
  results:
  - severity: warning
    code: ignored-attribute
    resource: Job/train
    mentions: [gcsfuseMetadataPrefetchOnMount, labels]
