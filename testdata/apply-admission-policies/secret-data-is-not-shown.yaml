about: A messageExpression can show a Secret's keys, but not its data.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: short}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    validations:
    - expression: 'false'
      message: the token is short
      messageExpression: |-
        'the token is ' + object.data.token
    - expression: 'false'
      messageExpression: |-
        'the keys are ' + object.data.map(key, key).join()
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: short}
  spec: {policyName: short, validationActions: [Warn]}
- apiVersion: v1
  kind: Secret
  metadata: {name: db, namespace: shop}
  stringData: {token: old}
expect:
  exit: 0
  results:
  - {severity: warning, resource: Secret/db, code: failed-validation, mentions: [the token is (hidden)]}
  - {severity: warning, resource: Secret/db, code: failed-validation, mentions: [the keys are token]}
