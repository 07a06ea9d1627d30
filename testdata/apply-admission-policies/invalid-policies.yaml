about: A policy that the server would not store is an error on the policy, whatever its failurePolicy, and even if it matches nothing.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: syntax}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    failurePolicy: Ignore
    validations:
    - expression: object.spec.containers.all(c,
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: syntax}
  spec: {policyName: syntax, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: no-such-function}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - expression: cel.bind(s, object.spec, has(s.nodeName))
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: no-such-function}
  spec: {policyName: no-such-function, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: params-without-kind}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - expression: params.data.mode == 'on'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: params-without-kind}
  spec: {policyName: params-without-kind, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: later-variable}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    variables:
    - name: a
      expression: variables.b
    - name: b
      expression: 'true'
    validations:
    - expression: variables.a
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: later-variable}
  spec: {policyName: later-variable, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: fine}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: fine}
  spec: {policyName: fine, validationActions: [Deny]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
expect:
  exit: 1
  results:
  - {severity: error, resource: ValidatingAdmissionPolicy/syntax, code: invalid-policy}
  - {severity: error, resource: ValidatingAdmissionPolicy/no-such-function, code: invalid-policy}
  - {severity: error, resource: ValidatingAdmissionPolicy/params-without-kind, code: invalid-policy}
  - {severity: error, resource: ValidatingAdmissionPolicy/later-variable, code: invalid-policy}
