about: A quota's key is not renamed onto another.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: StorageClass, from: ssd, to: fast}
items:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: ssd}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: disks, namespace: shop}
  spec:
    hard:
      ssd.storageclass.storage.k8s.io/requests.storage: 5Gi
      fast.storageclass.storage.k8s.io/requests.storage: 9Gi
expect:
  exit: 1
  results:
  - {severity: error, code: rename-conflict, resource: ResourceQuota/disks, mentions: [fast.storageclass]}
