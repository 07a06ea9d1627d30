about: A custom resource with no schema passes, and one that breaks a schema from the schemas folder gets a warning.
files:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/cache.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Cache
    metadata:
      name: baskets
      namespace: shop
    spec:
      shards: two
      evictonPolicy: oldest
run: [check]
expect:
  exit: 0
then:
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        metadata:
          name: preadmit
          annotations: {config.kubernetes.io/local-config: "true"}
        spec:
          schemas: [schemas]
      schemas/orchard.example.com/cache_v1.json: |
        {
          "type": "object",
          "properties": {
            "apiVersion": {"type": "string"},
            "kind": {"type": "string"},
            "metadata": {"type": "object"},
            "spec": {
              "type": "object",
              "additionalProperties": false,
              "properties": {
                "shards": {"type": "integer"},
                "evictionPolicy": {"type": "string"}
              }
            }
          }
        }
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, file: shop/cache.yaml, line: 7, mentions: [shards]}
        - {severity: warning, file: shop/cache.yaml, line: 8, mentions: [evictionPolicy]}
