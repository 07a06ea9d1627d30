about: A role reference, a priority, a quota's scopes and a CRD's stored version stay.
base:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: readers, namespace: shop}
  roleRef: {kind: Role, name: view}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: urgent}
  value: 100
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: scoped, namespace: shop}
  spec: {hard: {pods: 5}, scopes: [Terminating]}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: reordered, namespace: shop}
  spec: {hard: {pods: 5}, scopes: [Terminating, BestEffort]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: caches.orchard.example.com}
  spec:
    group: orchard.example.com
    scope: Namespaced
    names: {kind: Cache, plural: caches}
    versions:
    - name: v1beta1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            shards: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf, message: shards cannot be taken away}]}
            size: {type: integer, maximum: 8}
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: readers, namespace: shop}
  roleRef: {kind: Role, name: edit}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: urgent}
  value: 200
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: scoped, namespace: shop}
  spec: {hard: {pods: 5}, scopes: [NotTerminating]}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: reordered, namespace: shop}
  spec: {hard: {pods: 5}, scopes: [BestEffort, Terminating]}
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
expect:
  exit: 1
  results:
  - {severity: error, resource: RoleBinding/readers, code: immutable-field, field: 'roleRef.name'}
  - {severity: error, resource: PriorityClass/urgent, code: immutable-field, field: 'value'}
  - {severity: error, resource: ResourceQuota/scoped, code: immutable-field}
  - {severity: error, resource: CustomResourceDefinition/caches.orchard.example.com, code: immutable-field, mentions: [v1beta1]}
