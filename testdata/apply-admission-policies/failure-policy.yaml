about: An expression that fails counts as a failed validation, under its binding's action. Ignore passes over it, and over one mutation but not the next.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: careless}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
    validations:
    - expression: object.metadata.labels.team != ''
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: careless}
  spec: {policyName: careless, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: forgiving}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
    failurePolicy: Ignore
    validations:
    - expression: object.metadata.labels.team != ''
    - expression: has(object.data)
      message: the ConfigMap is empty
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: forgiving}
  spec: {policyName: forgiving, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: copy-team}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
    failurePolicy: Ignore
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{annotations: {'example.com/team': object.metadata.labels.team}}}
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'seen': 'true'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: copy-team}
  spec: {policyName: copy-team}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: labelled, namespace: shop, labels: {team: shop}}
  data: {a: '1'}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: bare, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      name: labelled
      namespace: shop
      labels: {team: shop, seen: 'true'}
      annotations: {example.com/team: shop}
    data: {a: '1'}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: bare, namespace: shop, labels: {seen: 'true'}}
  results:
  - {severity: warning, resource: ConfigMap/bare, code: failed-policy, mentions: [careless]}
  - severity: warning
    resource: ConfigMap/bare
    code: failed-validation
    mentions: [forgiving, the ConfigMap is empty]
