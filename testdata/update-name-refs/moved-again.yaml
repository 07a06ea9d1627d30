about: References follow a second move by hand, and the record goes with the move back.
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: robot
    namespace: staging
    annotations:
      internal.kpt.dev/upstream-identifier: '|ServiceAccount|example|robot'
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: robot}
  subjects:
  - {kind: ServiceAccount, name: robot, namespace: example}
expect:
  exit: 0
  changed:
  - at: 1
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: robot}
    subjects:
    - {kind: ServiceAccount, name: robot, namespace: staging}
then:
- patch: [{resource: ServiceAccount/robot, merge: {metadata: {namespace: prod}}}]
- patch: [{resource: ServiceAccount/robot, merge: {metadata: {namespace: example}}}]
