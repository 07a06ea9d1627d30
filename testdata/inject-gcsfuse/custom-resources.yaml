about: Templates are found in custom resources by key and shape, each with its own annotations; a policy that only looks like one is not.
items:
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: ml}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata:
        labels: {app: web}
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
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: train, namespace: ml}
  spec:
    replicatedJobs:
    - name: driver
      template:
        spec:
          template:
            spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
    - name: workers
      template:
        spec:
          template:
            metadata:
              annotations:
                gke-gcsfuse/volumes: 'true'
                gke-gcsfuse/cpu-limit: '4'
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
- apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: serve, namespace: ml}
  spec:
    leaderWorkerTemplate:
      size: 2
      leaderTemplate:
        spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
      workerTemplate:
        metadata:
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
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: tune, namespace: ml}
  spec:
    headGroupSpec:
      template:
        spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
    workerGroupSpecs:
    - groupName: gpu
      template:
        metadata:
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
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: fit, namespace: ml}
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        template:
          metadata:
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
- apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: add-fuse}
  spec:
    rules:
    - name: annotate
      mutate:
        patchStrategicMerge:
          metadata:
            annotations:
              gke-gcsfuse/volumes: 'true'
          spec: {containers: [{(name): '*'}]}
expect:
  exit: 0
  changed:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: ml}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata:
          labels: {app: web}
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
  - apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    metadata: {name: train, namespace: ml}
    spec:
      replicatedJobs:
      - name: driver
        template:
          spec:
            template:
              spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
      - name: workers
        template:
          spec:
            template:
              metadata:
                annotations:
                  gke-gcsfuse/volumes: 'true'
                  gke-gcsfuse/cpu-limit: '4'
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
                  resources:
                    limits: {cpu: '4'}
                    requests: {cpu: '4', memory: 256Mi, ephemeral-storage: 5Gi}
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
  - apiVersion: leaderworkerset.x-k8s.io/v1
    kind: LeaderWorkerSet
    metadata: {name: serve, namespace: ml}
    spec:
      leaderWorkerTemplate:
        size: 2
        leaderTemplate:
          spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
        workerTemplate:
          metadata:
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
  - apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: tune, namespace: ml}
    spec:
      headGroupSpec:
        template:
          spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
      workerGroupSpecs:
      - groupName: gpu
        template:
          metadata:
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
  - apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    metadata: {name: fit, namespace: ml}
    spec:
      pytorchReplicaSpecs:
        Master:
          replicas: 1
          template:
            metadata:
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
