about: A target that states no namespace gives none, and is where the option says.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    defaultNamespace: shop
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: robot
    annotations:
      internal.kpt.dev/upstream-identifier: '|ServiceAccount|default|bot'
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: robot, namespace: shop}
  subjects:
  - {kind: ServiceAccount, name: bot}
  - {kind: ServiceAccount, name: bot, namespace: shop}
  - {kind: ServiceAccount, name: bot, namespace: default}
expect:
  exit: 0
  changed:
  - at: 1
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: robot, namespace: shop}
    subjects:
    - {kind: ServiceAccount, name: robot}
    - {kind: ServiceAccount, name: robot, namespace: shop}
    - {kind: ServiceAccount, name: bot, namespace: default}
