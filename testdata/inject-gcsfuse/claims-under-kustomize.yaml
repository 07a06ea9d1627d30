about: A renamed claim is found by its old name if that is unique, a stub keeps its first name, and copies that agree count once.
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: prod, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes:
    - {name: models, persistentVolumeClaim: {claimName: models}}
    - {name: corpus, persistentVolumeClaim: {claimName: corpus}}
- apiVersion: v1
  kind: Pod
  metadata: {name: b, namespace: prod, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes: [{name: unsure, persistentVolumeClaim: {claimName: unsure}}]
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: p-models
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousNames: models
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/previousKinds: PersistentVolumeClaim
  spec: {volumeName: models-pv}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: p-models-pv
    annotations:
      config.kubernetes.io/local-config: 'true'
      internal.config.kubernetes.io/previousNames: models-pv
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_
      internal.config.kubernetes.io/previousKinds: PersistentVolume
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: b
      volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: q-models-pv
    annotations:
      config.kubernetes.io/local-config: 'true'
      internal.config.kubernetes.io/previousNames: models-pv
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_
      internal.config.kubernetes.io/previousKinds: PersistentVolume
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: b
      volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: p-corpus
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousNames: corpus
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/previousKinds: PersistentVolumeClaim
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: corpus-pv}
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: b
      volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
    claimRef: {name: corpus, namespace: prod}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: later}
  spec:
    csi: {driver: gcsfuse.csi.storage.gke.io, volumeHandle: b, volumeAttributes: {}}
    claimRef: {name: corpus, namespace: prod}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: p-unsure
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousNames: unsure
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/previousKinds: PersistentVolumeClaim
  spec: {volumeName: corpus-pv}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: q-unsure
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousNames: unsure
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/previousKinds: PersistentVolumeClaim
  spec: {volumeName: later}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: a, namespace: prod, annotations: {gke-gcsfuse/volumes: 'true'}}
    spec:
      containers: [{name: app, image: 'app:1'}]
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
      - {name: models, persistentVolumeClaim: {claimName: models}}
      - {name: corpus, persistentVolumeClaim: {claimName: corpus}}
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
        args: [--v=5]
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
        env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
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
        - {name: models, mountPath: /volumes/models, readOnly: true}
        - {name: corpus, mountPath: /volumes/corpus, readOnly: true}
  results:
  - {severity: warning, code: left-to-webhook, resource: Pod/b, mentions: [unsure]}
