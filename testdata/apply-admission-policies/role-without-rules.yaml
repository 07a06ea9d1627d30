about: A role keeps an empty list of rules, and has null for none.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: shapes}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: [rbac.authorization.k8s.io]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [clusterroles]
    validations:
    - expression: object.rules == null
      message: a list
    - expression: object.rules != null
      message: 'null'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: shapes}
  spec: {policyName: shapes, validationActions: [Warn]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: empty}
  rules: []
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: none}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ClusterRole/empty
    code: failed-validation
    mentions: [shapes, a list]
  - severity: warning
    resource: ClusterRole/none
    code: failed-validation
    mentions: [shapes, 'null']
