about: The prefetch container comes and goes with an attribute of another resource.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: serve, namespace: ml}
  spec:
    selector: {matchLabels: {app: serve}}
    template:
      metadata:
        labels: {app: serve}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: models, mountPath: /models}
        volumes:
        - {name: models, persistentVolumeClaim: {claimName: models}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: models, namespace: ml}
  spec: {storageClassName: '', volumeName: models-pv}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: models-pv}
  spec:
    csi: {driver: gcsfuse.csi.storage.gke.io, volumeHandle: orchard-models-pv}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: serve, namespace: ml}
    spec:
      selector: {matchLabels: {app: serve}}
      template:
        metadata:
          labels: {app: serve}
          annotations:
            gke-gcsfuse/volumes: 'true'
        spec:
          containers:
          - name: app
            image: registry.example.com/orchard/app:1.4
            volumeMounts:
            - {name: models, mountPath: /models}
          volumes:
          - {name: gke-gcsfuse-tmp, emptyDir: {}}
          - {name: gke-gcsfuse-buffer, emptyDir: {}}
          - {name: gke-gcsfuse-cache, emptyDir: {}}
          - {name: models, persistentVolumeClaim: {claimName: models}}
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
then:
- items:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: models-pv}
    spec:
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeHandle: orchard-models-pv
        volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
- {remove: [PersistentVolumeClaim/models]}
