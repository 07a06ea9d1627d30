about: Copies of a Namespace must agree in what a policy reads.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: prod}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    validations:
    - expression: 'true'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: prod}
  spec:
    policyName: prod
    validationActions: [Warn]
    matchResources: {namespaceSelector: {matchLabels: {stage: prod}}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {stage: prod}, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {stage: test}, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: lab, labels: {a: b}, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: lab, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
expect:
  exit: 1
  results: [{severity: error, resource: Namespace/shop, code: conflicting-copies}]
