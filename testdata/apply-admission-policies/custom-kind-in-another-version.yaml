about: If a CRD converts nothing, a policy sees the object in the version that its rule names, unless the CRD lacks that.
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: caches.orchard.example.com}
  spec:
    group: orchard.example.com
    scope: Namespaced
    names: {kind: Cache, plural: caches}
    conversion: {strategy: None}
    versions:
    - {name: v1beta1, served: true, storage: false}
    - {name: v1, served: true, storage: true}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: seen}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [orchard.example.com], apiVersions: [v1beta1], operations: [CREATE], resources: [caches]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'seen': [object.apiVersion.split('/')[1], request.kind.version, request.requestKind.version].join('-')}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: seen}
  spec: {policyName: seen}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: never}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [orchard.example.com], apiVersions: [v2], operations: [CREATE], resources: [caches]}
    validations:
    - expression: |-
        false
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: never}
  spec: {policyName: never, validationActions: [Deny]}
- apiVersion: orchard.example.com/v1
  kind: Cache
  metadata: {name: baskets, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: orchard.example.com/v1
    kind: Cache
    metadata: {name: baskets, namespace: shop, labels: {seen: v1beta1-v1beta1-v1}}
