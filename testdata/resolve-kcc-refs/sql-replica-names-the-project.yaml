about: The controller gives a primary instance as PROJECT:NAME.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: main, namespace: shop}
  spec:
    region: europe-west1
    settings: {tier: db-g1-small}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: replica, namespace: shop}
  spec:
    region: europe-west1
    masterInstanceRef: {name: main}
    settings: {tier: db-g1-small}
expect:
  exit: 0
  changed:
  - apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLInstance
    metadata: {name: replica, namespace: shop}
    spec:
      region: europe-west1
      masterInstanceRef: {external: 'shop-prod:main'}
      settings: {tier: db-g1-small}
