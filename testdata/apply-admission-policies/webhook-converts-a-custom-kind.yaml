about: What a conversion webhook makes of an object, only the cluster knows.
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: caches.orchard.example.com}
  spec:
    group: orchard.example.com
    scope: Namespaced
    names: {kind: Cache, plural: caches}
    conversion: {strategy: Webhook}
    versions:
    - {name: v1beta1, served: true, storage: false}
    - {name: v1, served: true, storage: true}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: old}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [orchard.example.com], apiVersions: [v1beta1], operations: [CREATE], resources: [caches]}
    validations:
    - expression: |-
        false
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: old}
  spec: {policyName: old, validationActions: [Deny]}
- apiVersion: orchard.example.com/v1
  kind: Cache
  metadata: {name: baskets, namespace: shop}
expect:
  exit: 0
  results:
  - {severity: warning, resource: ValidatingAdmissionPolicy/old, code: needs-cluster, mentions: [another version]}
