about: A custom resource keeps its schema's bounds, patterns, formats and junctors, once it has its defaults.
origin: ran kube-apiserver 1.34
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
      subresources: {status: {}, scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.ready}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            metadata: {type: object, properties: {name: {type: string, maxLength: 20}}}
            status: {type: object, properties: {ready: {type: integer, minimum: 0}}}
            spec:
              type: object
              properties:
                replicas: {type: integer}
                shards: {type: integer, minimum: 2, maximum: 8, multipleOf: 2}
                ratio: {type: number, minimum: 0, exclusiveMinimum: true, multipleOf: 0.1}
                zone: {type: string, minLength: 2, maxLength: 3, pattern: '^[a-zé]+$'}
                port: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], maximum: 99, pattern: '%$'}
                peers: {type: array, minItems: 1, maxItems: 2, items: {type: string, format: ipv4}}
                tags: {type: object, maxProperties: 1, additionalProperties: {type: string}}
                extras: {type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: object}}
                ttl: {type: string, format: duration}
                since: {type: string, format: date-time}
                host: {type: string, format: hostname}
                color: {type: string, format: not-a-known-format}
                mode: {type: string, nullable: true, enum: [fast, safe]}
                user: {type: string, not: {enum: [root]}}
                store:
                  type: object
                  properties: {disk: {type: string}, bucket: {type: string}}
                  oneOf: [{required: [disk]}, {required: [bucket]}]
                auth:
                  type: object
                  properties: {method: {type: string, default: token}, token: {type: string}}
                  anyOf: [{properties: {method: {enum: [none]}}}, {required: [token]}]
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: valid}, spec: {shards: 8, ratio: 0.3, zone: ééé, port: 5%, peers: [010.0.0.1], ttl: 2 days, host: db.example.com, color: x}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: nulls-are-dropped}, spec: {zone: null, tags: {a: b, c: null}, store: {disk: a, bucket: null}}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: entries-keep-fields}, spec: {extras: [{any: thing}]}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: status-is-dropped}, status: {ready: -1}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: a-name-that-is-too-long}, spec: {}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: bounds}, spec: {shards: 10, ratio: 0.25, port: 100, replicas: -1}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: edges}, spec: {shards: 3, ratio: 0, zone: a, peers: []}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: texts}, spec: {zone: EU, port: '5', user: root, mode: null}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: counts}, spec: {tags: {a: b, c: d}}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: formats}, spec: {peers: ['::1'], ttl: soon, since: '2030-01-31', host: a_b.example.com}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: no-store}, spec: {store: {}}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: two-stores}, spec: {store: {disk: a, bucket: b}}}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: default-decides}, spec: {auth: {}}}
expect:
  exit: 1
  results:
  - {severity: error, resource: Cache/a-name-that-is-too-long, field: 'metadata.name', code: invalid-value, mentions: ['at most 20']}
  - {severity: error, resource: Cache/bounds, field: 'spec.shards', code: invalid-value, mentions: ['8 or less']}
  - {severity: error, resource: Cache/bounds, field: 'spec.ratio', code: invalid-value, mentions: ['multiple of 0.1']}
  - {severity: error, resource: Cache/bounds, field: 'spec.port', code: invalid-value, mentions: ['99 or less']}
  - {severity: error, resource: Cache/bounds, field: 'spec.replicas', code: invalid-value, mentions: ['from 0']}
  - {severity: error, resource: Cache/edges, field: 'spec.shards', code: invalid-value, mentions: ['multiple of 2']}
  - {severity: error, resource: Cache/edges, field: 'spec.ratio', code: invalid-value, mentions: ['more than 0']}
  - {severity: error, resource: Cache/edges, field: 'spec.zone', code: invalid-value, mentions: ['at least 2']}
  - {severity: error, resource: Cache/edges, field: 'spec.peers', code: invalid-value, mentions: ['is empty']}
  - {severity: error, resource: Cache/texts, field: 'spec.zone', code: invalid-value, mentions: ['^[a-zé]+$']}
  - {severity: error, resource: Cache/texts, field: 'spec.port', code: invalid-value, mentions: ['%$']}
  - {severity: error, resource: Cache/texts, field: 'spec.user', code: invalid-value, mentions: ['forbids']}
  - {severity: error, resource: Cache/texts, field: 'spec.mode', code: invalid-value, mentions: ['is null']}
  - {severity: error, resource: Cache/counts, field: 'spec.tags', code: invalid-value, mentions: ['has 2 keys']}
  - {severity: error, resource: Cache/formats, field: 'spec.peers[0]', code: invalid-value, mentions: ['IPv4']}
  - {severity: error, resource: Cache/formats, field: 'spec.ttl', code: invalid-value, mentions: ['duration']}
  - {severity: error, resource: Cache/formats, field: 'spec.since', code: invalid-value, mentions: ['a time']}
  - {severity: error, resource: Cache/formats, field: 'spec.host', code: invalid-value, mentions: ['host name']}
  - {severity: error, resource: Cache/no-store, field: 'spec.store', code: invalid-value, mentions: ['`disk` or `bucket`']}
  - {severity: error, resource: Cache/two-stores, field: 'spec.store', code: invalid-value, mentions: ['only one of `disk` and `bucket`']}
  - {severity: error, resource: Cache/default-decides, field: 'spec.auth', code: invalid-value, mentions: ['`method` is "token"', 'has no `token`']}
