about: A validation sees a Secret's stringData as data, and a label is written beside it.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: decoded}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    validations:
    - expression: |-
        object.data.token == 'c2VjcmV0' && object.type == 'Opaque' && !has(object.stringData)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: decoded}
  spec: {policyName: decoded, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: keys}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'token': string(has(object.data.token))}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: keys}
  spec: {policyName: keys}
- apiVersion: v1
  kind: Secret
  metadata: {name: db, namespace: shop}
  stringData: {token: secret}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Secret
    metadata: {name: db, namespace: shop, labels: {token: 'true'}}
    stringData: {token: secret}
