about: A policy or binding that the server would refuse is an error at its field.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: misspelled}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    matchCondition: []
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: misspelled}
  spec: {policyName: misspelled, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: no-rules}
  spec:
    matchConstraints: {}
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: no-rules}
  spec: {policyName: no-rules, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: action}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: action}
  spec: {policyName: action, validationActions: [Block]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: both}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    paramKind: {apiVersion: v1, kind: ConfigMap}
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: both}
  spec: {policyName: both, validationActions: [Warn], paramRef: {name: a, selector: {}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: operation}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [create], resources: [pods]}]}
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: operation}
  spec: {policyName: operation, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: place}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    validations:
    - expression: 'true'
    - expression: |-
        true &&
          (1 +)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: place}
  spec: {policyName: place, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: early-variable}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    variables:
    - name: a
      expression: 'true'
    matchConditions:
    - name: condition-1
      expression: variables.a
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: early-variable}
  spec: {policyName: early-variable, validationActions: [Warn]}
expect:
  exit: 1
  results:
  - severity: error
    resource: ValidatingAdmissionPolicy/misspelled
    code: invalid-policy
    field: spec.matchCondition
    mentions: [matchConditions]
  - severity: error
    resource: ValidatingAdmissionPolicy/no-rules
    code: invalid-policy
    field: spec.matchConstraints.resourceRules
  - severity: error
    resource: ValidatingAdmissionPolicyBinding/action
    code: invalid-policy
    mentions: [Deny]
  - severity: error
    resource: ValidatingAdmissionPolicyBinding/both
    code: invalid-policy
    field: spec.paramRef
  - severity: error
    resource: ValidatingAdmissionPolicy/operation
    code: invalid-policy
    mentions: [CREATE]
  - severity: error
    resource: ValidatingAdmissionPolicy/place
    code: invalid-policy
    field: spec.validations[1].expression
    mentions: [line 2]
  - severity: error
    resource: ValidatingAdmissionPolicy/early-variable
    code: invalid-policy
    field: spec.matchConditions[0].expression
