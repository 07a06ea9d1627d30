about: A mutation sees no name where the server is to make one up, and a validation sees one.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: named}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'named': string(has(object.metadata.name) || has(request.name))}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: named}
  spec: {policyName: named}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: name}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    validations:
    - expression: 'false'
      messageExpression: |-
        'it is ' + object.metadata.name + ' and ' + request.name
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: name}
  spec: {policyName: name, validationActions: [Warn]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {generateName: run-, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {generateName: run-, namespace: shop, labels: {named: 'false'}}
  results:
  - {severity: warning, code: failed-validation, mentions: [name, it is run-xxxxx and run-xxxxx]}
