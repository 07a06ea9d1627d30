about: Claims, claim templates, a volume and a quota follow their classes and sources.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: VolumeAttributesClass, from: gold, to: premium}
    - {kind: StorageClass, from: ssd, to: fast}
    - {kind: PersistentVolumeClaim, from: sample, to: starter}
    - {kind: VolumeSnapshot, from: monday, to: baseline}
    - {kind: PersistentVolume, from: disk-1, to: orders-disk}
items:
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttributesClass
  metadata: {name: gold}
  driverName: csi.example.com
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: ssd}
  provisioner: csi.example.com
- apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: monday, namespace: shop}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-1}
  spec: {volumeAttributesClassName: gold}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: sample
    namespace: shop
    annotations: {volume.beta.kubernetes.io/storage-class: ssd}
  spec: {volumeAttributesClassName: gold}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: orders, namespace: shop}
  spec:
    template:
      spec:
        containers: [{name: db, image: example.com/db:1}]
        volumes:
        - name: scratch
          ephemeral:
            volumeClaimTemplate:
              spec:
                volumeAttributesClassName: gold
                dataSource: {kind: PersistentVolumeClaim, name: sample}
    volumeClaimTemplates:
    - metadata: {name: sample}
      spec:
        volumeAttributesClassName: gold
        dataSource: {kind: PersistentVolumeClaim, name: sample}
    - metadata: {name: history}
      spec:
        dataSourceRef: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: monday}
    - metadata: {name: log}
      spec: {volumeName: disk-1}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: storage, namespace: shop}
  spec:
    hard:
      ssd.storageclass.storage.k8s.io/requests.storage: 50Gi
      big-ssd.storageclass.storage.k8s.io/requests.storage: 90Gi
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: storage.k8s.io/v1
    kind: VolumeAttributesClass
    metadata: {name: premium}
    driverName: csi.example.com
  - at: 1
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: csi.example.com
  - at: 2
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshot
    metadata: {name: baseline, namespace: shop}
  - at: 3
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: orders-disk}
    spec: {volumeAttributesClassName: premium}
  - at: 4
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: starter
      namespace: shop
      annotations: {volume.beta.kubernetes.io/storage-class: fast}
    spec: {volumeAttributesClassName: premium}
  - at: 5
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: orders, namespace: shop}
    spec:
      template:
        spec:
          containers: [{name: db, image: example.com/db:1}]
          volumes:
          - name: scratch
            ephemeral:
              volumeClaimTemplate:
                spec:
                  volumeAttributesClassName: premium
                  dataSource: {kind: PersistentVolumeClaim, name: starter}
      volumeClaimTemplates:
      - metadata: {name: sample}
        spec:
          volumeAttributesClassName: premium
          dataSource: {kind: PersistentVolumeClaim, name: starter}
      - metadata: {name: history}
        spec:
          dataSourceRef: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: baseline}
      - metadata: {name: log}
        spec: {volumeName: orders-disk}
  - at: 6
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: storage, namespace: shop}
    spec:
      hard:
        fast.storageclass.storage.k8s.io/requests.storage: 50Gi
        big-ssd.storageclass.storage.k8s.io/requests.storage: 90Gi
  results:
  - {severity: warning, code: claim-starts-empty, mentions: [empty]}
