about: A direct kind names a Kubernetes Secret with secretRef.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: login, to: db-login}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: shop}
- apiVersion: datastream.cnrm.cloud.google.com/v1alpha1
  kind: DatastreamConnectionProfile
  metadata: {name: src, namespace: shop}
  spec:
    mySQLProfile:
      secretRef: {name: login}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Secret
    metadata: {name: db-login, namespace: shop}
    at: 0
  - apiVersion: datastream.cnrm.cloud.google.com/v1alpha1
    kind: DatastreamConnectionProfile
    metadata: {name: src, namespace: shop}
    spec:
      mySQLProfile:
        secretRef: {name: db-login}
