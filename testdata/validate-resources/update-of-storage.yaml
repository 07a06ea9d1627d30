about: A claim keeps the class that it was given, and grows only if that allows it. A volume keeps its source.
base:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: standard, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
  provisioner: disks.example.com
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: smaller, namespace: shop}
  spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: larger, namespace: shop}
  spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: stuck, namespace: shop}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: moved, namespace: shop}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: spelled-out, namespace: shop}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: archive}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Ti}, nfs: {server: files, path: /old}}
items:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: standard, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
  provisioner: disks.example.com
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: smaller, namespace: shop}
  spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: larger, namespace: shop}
  spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: stuck, namespace: shop}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: moved, namespace: shop}
  spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: spelled-out, namespace: shop}
  spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10240Mi}}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: archive}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 2Ti}, nfs: {server: files, path: /new}}
expect:
  exit: 1
  results:
  - {severity: error, resource: PersistentVolumeClaim/smaller, code: immutable-field, mentions: [shrink]}
  - {severity: error, resource: PersistentVolumeClaim/stuck, code: immutable-field, mentions: [allowVolumeExpansion]}
  - {severity: error, resource: PersistentVolumeClaim/moved, code: immutable-field, field: 'spec.storageClassName'}
  - {severity: error, resource: PersistentVolume/archive, code: immutable-field, field: 'spec.nfs.path'}
