about: Roles, quotas, limit ranges and classes have rules.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: no-groups, namespace: shop}
  rules: [{resources: [pods], verbs: [get]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: urls, namespace: shop}
  rules: [{nonResourceURLs: [/metrics], verbs: [get]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: role}
  roleRef: {kind: Role, name: a}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: account}
  roleRef: {kind: ClusterRole, name: a}
  subjects: [{kind: ServiceAccount, name: web}]
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: name, namespace: shop}
  spec: {hard: {deployments: 5}}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: scope, namespace: shop}
  spec: {hard: {requests.cpu: 1}, scopes: [BestEffort]}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: order, namespace: shop}
  spec: {limits: [{type: Container, default: {cpu: 2}, max: {cpu: 1}}]}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 2000000000
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata: {name: level}
  spec: {matchingPrecedence: 500}
expect:
  exit: 1
  results:
  - {severity: error, resource: Role/no-groups, code: missing-field, field: "rules[0].apiGroups"}
  - {severity: error, resource: Role/urls, code: invalid-value, field: "rules[0].nonResourceURLs"}
  - {severity: error, resource: ClusterRoleBinding/role, code: invalid-value, field: roleRef.kind}
  - {severity: error, resource: ClusterRoleBinding/account, code: missing-field, field: "subjects[0].namespace"}
  - {severity: error, resource: ResourceQuota/name, code: invalid-value, field: spec.hard.deployments}
  - {severity: error, resource: ResourceQuota/scope, code: invalid-value, field: "spec.scopes[0]"}
  - {severity: error, resource: LimitRange/order, code: invalid-value, field: "spec.limits[0].default.cpu"}
  - {severity: error, resource: PriorityClass/high, code: invalid-value, field: value}
  - {severity: error, resource: FlowSchema/level, code: missing-field, field: spec.priorityLevelConfiguration.name}
