about: A few lines of aliases that stand for a huge resource are refused before any policy copies it.
comments: true
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: tier}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [orchard.example.com], apiVersions: [v1], operations: [CREATE], resources: [caches]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'tier': 'gold'}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: tier}
  spec: {policyName: tier}
- apiVersion: orchard.example.com/v1
  kind: Cache
  metadata: {name: baskets, namespace: shop}
  spec:
    a: &a [1, 1, 1, 1, 1, 1, 1, 1]
    b: &b [*a, *a, *a, *a, *a, *a, *a, *a]
    c: &c [*b, *b, *b, *b, *b, *b, *b, *b]
    d: &d [*c, *c, *c, *c, *c, *c, *c, *c]
    e: &e [*d, *d, *d, *d, *d, *d, *d, *d]
    f: &f [*e, *e, *e, *e, *e, *e, *e, *e]
expect:
  exit: 1
  results:
  - {severity: error, resource: Cache/baskets, code: too-many-values}
