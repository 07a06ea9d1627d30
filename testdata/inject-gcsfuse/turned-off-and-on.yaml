about: Turning the annotation off, or deleting it, takes out both containers and all four volumes.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec: {projectID: orchard-prod}
items:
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
            hostNetwork: true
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
- apiVersion: v1
  kind: Pod
  metadata:
    name: reader
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
expect:
  exit: 0
  changed:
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
              hostNetwork: true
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
              - name: gcsfuse-sa-token
                projected:
                  sources:
                  - serviceAccountToken: {audience: orchard-prod.svc.id.goog, expirationSeconds: 3600, path: token}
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
                - {name: gcsfuse-sa-token, mountPath: /gcsfuse-sa-token}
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
                - {name: data, mountPath: /volumes/data, readOnly: true}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: reader
      namespace: ml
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
then:
- patch:
  - resource: CronJob/nightly
    merge:
      spec:
        jobTemplate:
          spec: {template: {metadata: {annotations: {gke-gcsfuse/volumes: 'false'}}}}
  - resource: Pod/reader
    merge: {metadata: {annotations: {gke-gcsfuse/volumes: null}}}
- patch:
  - resource: CronJob/nightly
    merge:
      spec:
        jobTemplate:
          spec: {template: {metadata: {annotations: {gke-gcsfuse/volumes: 'true'}}}}
  - resource: Pod/reader
    merge: {metadata: {annotations: {gke-gcsfuse/volumes: 'true'}}}
- patch:
  - resource: CronJob/nightly
    merge:
      spec: {jobTemplate: {spec: {template: {spec: {hostNetwork: null}}}}}
