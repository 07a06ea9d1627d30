about: An annotation on the workload or its jobTemplate is one warning; a copy of one that the template has is none.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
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
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/cpu-limit: '2'
      spec:
        template:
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
  metadata:
    name: copied
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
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
expect:
  exit: 0
  changed:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: copied
      namespace: ml
      annotations:
        gke-gcsfuse/volumes: 'true'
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
  results:
  - severity: warning
    code: misplaced-annotation
    resource: Deployment/web
    mentions: [gke-gcsfuse/volumes]
  - severity: warning
    code: misplaced-annotation
    resource: CronJob/nightly
    mentions: [gke-gcsfuse/volumes, gke-gcsfuse/cpu-limit]
