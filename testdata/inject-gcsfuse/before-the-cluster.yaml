about: A claim bound only by claimRef, a cache from a claim template, a tmp volume of the user's and quantities as they were spelled.
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: index, namespace: ml}
  spec:
    selector: {matchLabels: {app: index}}
    template:
      metadata:
        labels: {app: index}
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/cpu-limit: '0.5'
          gke-gcsfuse/memory-request: 1024Mi
          gke-gcsfuse/memory-limit: 1Gi
          gke-gcsfuse/ephemeral-storage-request: 0Gi
      spec:
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: shards, mountPath: /shards}
        volumes:
        - {name: shards, persistentVolumeClaim: {claimName: shards}}
        - {name: gke-gcsfuse-tmp, emptyDir: {sizeLimit: 1Gi}}
    volumeClaimTemplates:
    - metadata: {name: gke-gcsfuse-cache}
      spec: {resources: {requests: {storage: 200Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: shards, namespace: ml}
  spec: {storageClassName: ''}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: shards-pv}
  spec:
    claimRef: {name: shards, namespace: ml}
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: orchard-shards-pv
      volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: index, namespace: ml}
    spec:
      selector: {matchLabels: {app: index}}
      template:
        metadata:
          labels: {app: index}
          annotations:
            gke-gcsfuse/volumes: 'true'
            gke-gcsfuse/cpu-limit: '0.5'
            gke-gcsfuse/memory-request: 1024Mi
            gke-gcsfuse/memory-limit: 1Gi
            gke-gcsfuse/ephemeral-storage-request: 0Gi
        spec:
          containers:
          - name: app
            image: registry.example.com/orchard/app:1.4
            volumeMounts:
            - {name: shards, mountPath: /shards}
          volumes:
          - {name: gke-gcsfuse-buffer, emptyDir: {}}
          - {name: shards, persistentVolumeClaim: {claimName: shards}}
          - {name: gke-gcsfuse-tmp, emptyDir: {sizeLimit: 1Gi}}
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
            imagePullPolicy: IfNotPresent
            restartPolicy: Always
            args: [--v=5]
            env:
            - {name: NATIVE_SIDECAR, value: 'TRUE'}
            resources:
              limits: {cpu: '0.5', memory: 1Gi}
              requests: {cpu: '0.5', memory: 1024Mi}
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
            - {name: shards, mountPath: /volumes/shards, readOnly: true}
      volumeClaimTemplates:
      - metadata: {name: gke-gcsfuse-cache}
        spec: {resources: {requests: {storage: 200Gi}}}
