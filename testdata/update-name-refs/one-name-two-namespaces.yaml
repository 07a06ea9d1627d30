about: Candidates that share a name will do for a scalar, but not where a namespace must be written.
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: bot
    namespace: blue
    annotations:
      internal.kpt.dev/upstream-identifier: '|ServiceAccount|system|robot'
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: bot
    namespace: green
    annotations:
      internal.kpt.dev/upstream-identifier: '|ServiceAccount|system|robot'
- apiVersion: v1
  kind: Secret
  metadata:
    name: key
    namespace: blue
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|default|token'
- apiVersion: v1
  kind: Secret
  metadata:
    name: key
    namespace: green
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|default|token'
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: reader}
  rules: [{resourceNames: [token]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: robot}
  subjects:
  - {kind: ServiceAccount, name: robot, namespace: system}
expect:
  exit: 1
  results:
  - {severity: error, code: ambiguous-target, resource: ClusterRoleBinding/robot, field: 'subjects[0].name', mentions: [robot, blue/bot, green/bot]}
