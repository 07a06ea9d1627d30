about: The resources of a CRD whose rule does not compile, or that is past a limit, count as having no schema.
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: caches.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Cache, plural: caches}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: integer, x-kubernetes-validations: [{rule: self + 1}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: trees.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Tree, plural: trees}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: array, default: [{}, {}, {}, {}, {}, {}, {}, {}], items: {type: object, properties: {a: {type: array, default: [{}, {}, {}, {}, {}, {}, {}, {}], items: {type: object, properties: {a: {type: array, default: [{}, {}, {}, {}, {}, {}, {}, {}], items: {type: object, properties: {a: {type: array, default: [{}, {}, {}, {}, {}, {}, {}, {}], items: {type: object, properties: {a: {type: array, default: [{}, {}, {}, {}, {}, {}, {}, {}], items: {type: object, properties: {a: {type: array, default: [{}, {}, {}, {}, {}, {}, {}, {}], items: {type: object, properties: {a: {type: string, default: a}}}}}}}}}}}}}}}}}}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: first}, spec: text}
- {apiVersion: example.com/v1, kind: Tree, metadata: {name: second}, spec: text}
expect:
  exit: 1
  results:
  - {severity: error, resource: CustomResourceDefinition/caches.example.com, code: invalid-value, mentions: [must be bool]}
  - {severity: error, resource: CustomResourceDefinition/trees.example.com, code: invalid-value, mentions: [limit]}
  - {severity: info, code: no-schema, mentions: [Cache]}
  - {severity: info, code: no-schema, mentions: [Tree]}
