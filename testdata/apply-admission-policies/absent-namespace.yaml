about: Of a Namespace that is not in the package only the name is known. It is missed only where it would decide.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: by-name}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: by-name}
  spec:
    policyName: by-name
    validationActions: [Warn]
    matchResources:
      namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [lab]}]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: ruled-out}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: ruled-out}
  spec:
    policyName: ruled-out
    validationActions: [Warn]
    matchResources: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: other, stage: prod}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: passes-anyway}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: passes-anyway}
  spec:
    policyName: passes-anyway
    validationActions: [Warn]
    matchResources: {namespaceSelector: {matchLabels: {stage: prod}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: named}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    validations:
    - expression: namespaceObject.metadata.name in ['shop', 'lab']
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: named}
  spec: {policyName: named, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: labelled}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    validations:
    - expression: |-
        'stage' in namespaceObject.metadata.labels
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: labelled}
  spec: {policyName: labelled, validationActions: [Warn]}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
- apiVersion: v1
  kind: Service
  metadata: {name: trial, namespace: lab}
expect:
  exit: 0
  results:
  - {severity: warning, resource: Service/web, code: failed-validation, mentions: [by-name]}
  - severity: warning
    resource: ValidatingAdmissionPolicy/labelled
    code: needs-cluster
    mentions: [2 resources, '"shop"', '"lab"']
