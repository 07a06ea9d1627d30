about: A CRD needs its names, a stored version, and structural schemas with sound defaults and rules.
origin: ran kube-apiserver 1.34
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: untypeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Untyped, plural: untypeds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {description: no type}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: bares.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Bare, plural: bares}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: array}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: aheads.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Ahead, plural: aheads}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, pattern: '(?!a)'}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: uniques.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Unique, plural: uniques}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: array, items: {type: string}, uniqueItems: true}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: junctors.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Junctor, plural: junctors}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, oneOf: [{type: object}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: defaults.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Default, plural: defaults}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: integer, maximum: 1, default: 2}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: keys.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Key, plural: keys}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a], items: {type: object, properties: {a: {type: string}}}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: pasts.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Past, plural: pasts}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: array, maxItems: 9, items: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: typos.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Typo, plural: typos}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, properties: {size: {type: integer}}, x-kubernetes-validations: [{rule: self.sise > 1}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: cache.example.com}
  spec:
    group: example.com
    scope: namespaced
    names: {kind: Cache, plural: caches, shortNames: [C]}
    conversion: {strategy: Webhook}
    versions: [{name: v1, served: true, storage: false}]
expect:
  exit: 1
  results:
  - {severity: error, resource: CustomResourceDefinition/untypeds.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.type', code: missing-field, mentions: ['object']}
  - {severity: error, resource: CustomResourceDefinition/bares.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.items', code: missing-field, mentions: ['entries']}
  - {severity: error, resource: CustomResourceDefinition/aheads.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.pattern', code: invalid-value, mentions: ['regular expression']}
  - {severity: error, resource: CustomResourceDefinition/uniques.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.uniqueItems', code: invalid-value, mentions: ['x-kubernetes-list-type']}
  - {severity: error, resource: CustomResourceDefinition/junctors.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.oneOf[0].type', code: invalid-value, mentions: ['not allowed']}
  - {severity: error, resource: CustomResourceDefinition/defaults.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.default', code: invalid-value, mentions: ['it is 2; write 1 or less']}
  - {severity: error, resource: CustomResourceDefinition/keys.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys[0]', code: invalid-value, mentions: ['required']}
  - {severity: error, resource: CustomResourceDefinition/pasts.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.items.x-kubernetes-validations[0].rule', code: invalid-value, mentions: ['oldSelf']}
  - {severity: error, resource: CustomResourceDefinition/typos.example.com, field: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].rule', code: invalid-value, mentions: ['did you mean size']}
  - {severity: error, resource: CustomResourceDefinition/cache.example.com, field: 'metadata.name', code: invalid-value, mentions: ['caches.example.com']}
  - {severity: error, resource: CustomResourceDefinition/cache.example.com, field: 'spec.scope', code: invalid-value, mentions: ['Namespaced']}
  - {severity: error, resource: CustomResourceDefinition/cache.example.com, field: 'spec.names.shortNames[0]', code: invalid-value, mentions: ['DNS']}
  - {severity: error, resource: CustomResourceDefinition/cache.example.com, field: 'spec.conversion.webhook', code: missing-field, mentions: ['add it']}
  - {severity: error, resource: CustomResourceDefinition/cache.example.com, field: 'spec.versions', code: invalid-value, mentions: ['storage: true']}
  - {severity: error, resource: CustomResourceDefinition/cache.example.com, field: 'spec.versions[0].schema.openAPIV3Schema', code: missing-field, mentions: ['type: object']}
