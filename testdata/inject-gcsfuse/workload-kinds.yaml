about: The template is found in each place that a built-in kind keeps it, and needs no bucket volume.
origin: ran gcs-fuse-csi-driver 5fcdc04a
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
          gke-gcsfuse/volumes: 'True'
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
  kind: CronJob
  metadata: {name: nightly, namespace: ml}
  spec:
    schedule: 5 4 * * *
    jobTemplate:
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
            - name: data
              csi:
                driver: gcsfuse.csi.storage.gke.io
                volumeAttributes: {bucketName: orchard-data}
- apiVersion: v1
  kind: PodTemplate
  metadata: {name: burst, namespace: ml}
  template:
    metadata:
      annotations:
        gke-gcsfuse/volumes: 'true'
    spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: v1
  kind: ReplicationController
  metadata: {name: legacy, namespace: ml}
  spec:
    template:
      metadata:
        labels: {app: legacy}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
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
            gke-gcsfuse/volumes: 'True'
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
  - apiVersion: batch/v1
    kind: CronJob
    metadata: {name: nightly, namespace: ml}
    spec:
      schedule: 5 4 * * *
      jobTemplate:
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
    kind: PodTemplate
    metadata: {name: burst, namespace: ml}
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - {name: app, image: 'registry.example.com/orchard/app:1.4'}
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
        volumes:
        - {name: gke-gcsfuse-tmp, emptyDir: {}}
        - {name: gke-gcsfuse-buffer, emptyDir: {}}
        - {name: gke-gcsfuse-cache, emptyDir: {}}
  - apiVersion: v1
    kind: ReplicationController
    metadata: {name: legacy, namespace: ml}
    spec:
      template:
        metadata:
          labels: {app: legacy}
          annotations:
            gke-gcsfuse/volumes: 'true'
        spec:
          containers:
          - {name: app, image: 'registry.example.com/orchard/app:1.4'}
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
          volumes:
          - {name: gke-gcsfuse-tmp, emptyDir: {}}
          - {name: gke-gcsfuse-buffer, emptyDir: {}}
          - {name: gke-gcsfuse-cache, emptyDir: {}}
