about: Federation, a storage profile, a shared mount and a regular sidecar in Ray each leave the template unchanged, with a warning.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: federated
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/workload-identity-credential-configmap: creds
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
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: profiled, namespace: ml}
  spec:
    selector: {matchLabels: {app: profiled}}
    template:
      metadata:
        labels: {app: profiled}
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
  spec: {storageClassName: gcsfusecsi-serving, volumeName: models-pv}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: shared, namespace: ml}
  spec:
    selector: {matchLabels: {app: shared}}
    template:
      metadata:
        labels: {app: shared}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: corpus, mountPath: /corpus}
        volumes:
        - {name: corpus, persistentVolumeClaim: {claimName: corpus}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: corpus, namespace: ml}
  spec: {storageClassName: '', volumeName: corpus-pv}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: corpus-pv}
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: orchard-corpus-pv
      volumeAttributes: {sharedMount: 'true'}
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: tune, namespace: ml}
  spec:
    headGroupSpec:
      template:
        metadata:
          annotations:
            gke-gcsfuse/volumes: 'true'
            gke-gcsfuse/enable-native-sidecar: 'false'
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
expect:
  exit: 0
  results:
  - severity: warning
    code: left-to-webhook
    resource: Pod/federated
    mentions: [gke-gcsfuse/workload-identity-credential-configmap]
  - severity: warning
    code: left-to-webhook
    resource: Deployment/profiled
    mentions: [gcsfusecsi-serving]
  - severity: warning
    code: left-to-webhook
    resource: Deployment/shared
    mentions: [sharedMount]
  - {severity: warning, code: left-to-webhook, resource: RayCluster/tune, mentions: [native]}
