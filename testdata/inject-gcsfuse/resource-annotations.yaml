about: A lone request or limit sets both, a zero is left out, and a zero limit keeps the default request.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: all-six, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/cpu-request: 500m
          gke-gcsfuse/cpu-limit: '2'
          gke-gcsfuse/memory-request: 512Mi
          gke-gcsfuse/memory-limit: '0'
          gke-gcsfuse/ephemeral-storage-request: '0'
          gke-gcsfuse/ephemeral-storage-limit: 20Gi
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
  metadata: {name: one-each, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/cpu-request: '3'
          gke-gcsfuse/memory-limit: 100Mi
          gke-gcsfuse/ephemeral-storage-limit: '0'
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
expect:
  exit: 0
  changed:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: all-six, namespace: ml}
    spec:
      template:
        metadata:
          annotations:
            gke-gcsfuse/volumes: 'true'
            gke-gcsfuse/cpu-request: 500m
            gke-gcsfuse/cpu-limit: '2'
            gke-gcsfuse/memory-request: 512Mi
            gke-gcsfuse/memory-limit: '0'
            gke-gcsfuse/ephemeral-storage-request: '0'
            gke-gcsfuse/ephemeral-storage-limit: 20Gi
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
              volumeAttributes: {bucketName: orchard-data}
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
            imagePullPolicy: IfNotPresent
            restartPolicy: Always
            args: [--v=5]
            env:
            - {name: NATIVE_SIDECAR, value: 'TRUE'}
            resources:
              limits: {cpu: '2', ephemeral-storage: 20Gi}
              requests: {cpu: 500m, memory: 512Mi}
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
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: one-each, namespace: ml}
    spec:
      template:
        metadata:
          annotations:
            gke-gcsfuse/volumes: 'true'
            gke-gcsfuse/cpu-request: '3'
            gke-gcsfuse/memory-limit: 100Mi
            gke-gcsfuse/ephemeral-storage-limit: '0'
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
              volumeAttributes: {bucketName: orchard-data}
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
            imagePullPolicy: IfNotPresent
            restartPolicy: Always
            args: [--v=5]
            env:
            - {name: NATIVE_SIDECAR, value: 'TRUE'}
            resources:
              limits: {cpu: '3', memory: 100Mi}
              requests: {cpu: '3', memory: 100Mi, ephemeral-storage: 5Gi}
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
