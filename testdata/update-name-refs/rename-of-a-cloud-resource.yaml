about: Renaming a cloud resource that has no resourceID writes its old name there.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata:
    name: config
  spec:
    renames:
    - kind: SQLInstance
      from: orders-db
      to: orders
items:
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata:
    name: orders-db
    namespace: shop
  spec:
    region: europe-north1
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLUser
  metadata:
    name: app
    namespace: shop
  spec:
    instanceRef:
      name: orders-db
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLInstance
    metadata:
      name: orders
      namespace: shop
    spec:
      region: europe-north1
      resourceID: orders-db
  - apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLUser
    metadata:
      name: app
      namespace: shop
    spec:
      instanceRef:
        name: orders
