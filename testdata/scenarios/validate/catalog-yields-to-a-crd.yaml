about: A catalog's bounds and rules give warnings, a CRD in view wins over it, and only the files of kinds in view are read.
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    metadata:
      name: preadmit
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      packages: [app]
      schemas: [catalog]
  catalog/example.com/cache_v1.json: |
    {"type": "object", "properties": {"spec": {"type": "object", "properties": {
      "shards": {"type": ["integer", "null"], "maximum": 3},
      "port": {"oneOf": [{"type": "string"}, {"type": "integer"}]},
      "values": {},
      "zone": {"type": "string", "x-kubernetes-validations": [{"rule": "self != 'moon'", "message": "too far"}]}}}}}
  catalog/example.com/queue_v1.json: '[]'
  catalog/example.com/unused_v1.json: '{'
  app/app.yaml: |
    apiVersion: example.com/v1
    kind: Cache
    metadata: {name: baskets, namespace: default}
    spec: {shards: 4, port: 80, values: {any: thing}, zone: moon}
    ---
    apiVersion: example.com/v1
    kind: Queue
    metadata: {name: orders, namespace: default}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: invalid-value, mentions: [shards, 3 or less]}
    - {severity: warning, code: invalid-value, mentions: [too far]}
    - {severity: warning, code: invalid-option, mentions: [queue_v1.json]}
then:
  - files:
      catalog/example.com/queue_v1.json: null
      app/crd.yaml: |
        apiVersion: apiextensions.k8s.io/v1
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
              schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
    run: [check]
    expect:
      exit: 0
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        metadata: {name: preadmit}
        spec:
          schemas: [catalogue]
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: invalid-option, file: preadmit.yaml, line: 5, mentions: [catalogue]}
