about: A CRD's rule on `oldSelf` gives the same error as an immutable field, and an unchanged value is forgiven.
base:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: caches.orchard.example.com}
  spec:
    group: orchard.example.com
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
            shards: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf, message: shards cannot be taken away}]}
            size: {type: integer, maximum: 8}
- apiVersion: orchard.example.com/v1
  kind: Cache
  metadata: {name: baskets, namespace: shop}
  shards: 4
  size: 12
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: caches.orchard.example.com}
  spec:
    group: orchard.example.com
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
            shards: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf, message: shards cannot be taken away}]}
            size: {type: integer, maximum: 8}
- apiVersion: orchard.example.com/v1
  kind: Cache
  metadata: {name: baskets, namespace: shop}
  shards: 2
  size: 12
expect:
  exit: 1
  results:
  - {severity: error, resource: Cache/baskets, code: immutable-field, field: 'shards', mentions: [taken away]}
