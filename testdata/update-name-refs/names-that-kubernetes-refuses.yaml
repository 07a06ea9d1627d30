about: A new name is checked by the rule of its kind. A dot suits a ConfigMap but no Service, and a colon suits only a role.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Service, from: cart, to: cart.v2}
    - {kind: Secret, from: login, to: DB_Login}
    - {kind: ConfigMap, from: settings, to: settings.v2}
    - {kind: ClusterRole, from: reader, to: 'shop:reader'}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: reader}
expect:
  exit: 1
  results:
  - {severity: error, code: invalid-rename, mentions: [cart.v2]}
  - {severity: error, code: invalid-rename, mentions: [DB_Login]}
