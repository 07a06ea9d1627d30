about: A stub gives its first namespace, and no reference follows its new name.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    dangling: error
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: eu-robot
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: ServiceAccount
      internal.config.kubernetes.io/previousNames: robot
      internal.config.kubernetes.io/previousNamespaces: tools
      internal.kpt.dev/upstream-identifier: '|ServiceAccount|tools|bot'
      config.kubernetes.io/local-config: 'true'
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: robot}
  subjects:
  - {kind: ServiceAccount, name: robot, namespace: tools}
  - {kind: ServiceAccount, name: bot}
expect:
  exit: 0
  changed:
  - at: 1
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: robot}
    subjects:
    - {kind: ServiceAccount, name: robot, namespace: tools}
    - {kind: ServiceAccount, name: robot, namespace: tools}
