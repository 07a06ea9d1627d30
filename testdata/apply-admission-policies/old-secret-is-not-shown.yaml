about: A message shows the values of an old Secret no more than those of the new one.
base:
- apiVersion: v1
  kind: Secret
  metadata: {name: agent, namespace: shop}
  stringData: {token: plum}
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: fixed}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [UPDATE], resources: [secrets]}
    validations:
    - expression: |-
        object.data == oldObject.data
      messageExpression: |-
        'it was ' + oldObject.data.token
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: fixed}
  spec: {policyName: fixed, validationActions: [Deny]}
- apiVersion: v1
  kind: Secret
  metadata: {name: agent, namespace: shop}
  stringData: {token: quince}
expect:
  exit: 1
  results:
  - {severity: error, code: failed-validation, mentions: [it was (hidden)]}
