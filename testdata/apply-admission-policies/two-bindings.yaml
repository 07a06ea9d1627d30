about: Equal verdicts of two bindings are one result.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: owner}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    validations:
    - expression: has(object.data)
      message: add some data
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: owner}
  spec: {policyName: owner, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: owner-too}
  spec: {policyName: owner, validationActions: [Warn]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: empty, namespace: shop}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ConfigMap/empty
    code: failed-validation
    mentions: [owner, add some data]
