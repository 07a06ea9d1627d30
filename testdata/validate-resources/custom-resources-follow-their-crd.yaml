about: A CRD in view says which versions are served, and gives their fields, types, defaults and list keys.
origin: ran kube-apiserver 1.34
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: cacti.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Cactus, plural: cacti}
    versions:
    - {name: v1alpha1, served: false, storage: false, schema: {openAPIV3Schema: {type: object}}}
    - {name: v1beta1, served: true, storage: false, deprecated: true, schema: {openAPIV3Schema: {type: object}}}
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [height, soil]
              properties:
                height: {type: integer}
                soil: {type: string, enum: [sand, grit], default: sand}
                notes: {type: object, x-kubernetes-preserve-unknown-fields: true}
                arms:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [side]
                  items: {type: object, properties: {side: {type: string, default: left}}}
- {apiVersion: example.com/v1, kind: Cactus, metadata: {name: valid}, spec: {height: 2, soil: null, notes: {any: [thing]}}}
- {apiVersion: example.com/v1, kind: Cactus, metadata: {name: misspelled}, spec: {hieght: 2}}
- {apiVersion: example.com/v1, kind: Cactus, metadata: {name: lacking}, spec: {height: null}}
- {apiVersion: example.com/v1, kind: Cactus, metadata: {name: unlisted}, spec: {height: 2, soil: clay}}
- {apiVersion: example.com/v1, kind: Cactus, metadata: {name: repeated}, spec: {height: 2, arms: [{}, {side: left}]}}
- {apiVersion: example.com/v1alpha1, kind: Cactus, metadata: {name: retired}}
- {apiVersion: example.com/v1beta1, kind: Cactus, metadata: {name: old}}
- {apiVersion: example.com/v2, kind: Cactus, metadata: {name: early}}
expect:
  exit: 1
  results:
  - {severity: error, resource: Cactus/misspelled, code: unknown-field, field: spec.hieght, mentions: [height]}
  - {severity: error, resource: Cactus/lacking, code: missing-field, field: spec.height}
  - {severity: error, resource: Cactus/unlisted, code: invalid-value, field: spec.soil, mentions: [sand or grit]}
  - {severity: error, resource: Cactus/repeated, code: duplicate-entry, field: "spec.arms[1].side"}
  - {severity: error, resource: Cactus/retired, code: removed-api, field: apiVersion, mentions: [write example.com/v1]}
  - {severity: warning, resource: Cactus/old, code: deprecated-api, field: apiVersion}
  - {severity: error, resource: Cactus/early, code: unknown-kind, field: apiVersion}
