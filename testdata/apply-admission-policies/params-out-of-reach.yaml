about: A binding fails if a cluster-scoped resource gives it no namespace, or if it gives one for a cluster-scoped param.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: no-namespace}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: [rbac.authorization.k8s.io]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [clusterroles]
    paramKind: {apiVersion: v1, kind: ConfigMap}
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: no-namespace}
  spec:
    policyName: no-namespace
    validationActions: [Warn]
    paramRef: {name: limits, parameterNotFoundAction: Allow}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: needless-namespace}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    paramKind: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole}
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: needless-namespace}
  spec:
    policyName: needless-namespace
    validationActions: [Warn]
    paramRef: {name: x, namespace: shop, parameterNotFoundAction: Allow}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: viewer}
- apiVersion: v1
  kind: Secret
  metadata: {name: db, namespace: shop}
expect:
  exit: 1
  results:
  - {severity: error, resource: ClusterRole/viewer, code: failed-policy, mentions: [no-namespace]}
  - {severity: error, resource: Secret/db, code: failed-policy, mentions: [needless-namespace]}
