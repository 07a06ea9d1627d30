about: Of two accounts that were in the stated namespace, the one that began there is meant.
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: one
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: ServiceAccount
      internal.config.kubernetes.io/previousNames: robot
      internal.config.kubernetes.io/previousNamespaces: system
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: other
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: ServiceAccount,ServiceAccount
      internal.config.kubernetes.io/previousNames: robot,robot
      internal.config.kubernetes.io/previousNamespaces: tools,system
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: robot}
  subjects:
  - {kind: ServiceAccount, name: robot, namespace: system}
expect:
  exit: 0
  changed:
  - at: 2
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: robot}
    subjects:
    - {kind: ServiceAccount, name: one, namespace: prod}
