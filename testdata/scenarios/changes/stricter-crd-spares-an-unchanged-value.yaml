about: A CRD's new rule does not refuse a value that did not change, but does refuse a changed value and a new resource.
origin: ran kube-apiserver 1.34
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: caches.orchard.example.com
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
                spec:
                  type: object
                  properties:
                    channel: {type: string}
                    shards:
                      type: integer
  shop/baskets.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Cache
    metadata:
      name: baskets
      namespace: shop
    spec:
      channel: stable
      shards: 12
files:
  shop/crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: caches.orchard.example.com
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
                spec:
                  type: object
                  properties:
                    channel: {type: string}
                    shards:
                      type: integer
                      maximum: 8
  shop/baskets.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Cache
    metadata:
      name: baskets
      namespace: shop
    spec:
      channel: preview
      shards: 12
run: [check, --base, main]
expect:
  exit: 0
then:
  - files:
      shop/baskets.yaml: |
        apiVersion: orchard.example.com/v1
        kind: Cache
        metadata:
          name: baskets
          namespace: shop
        spec:
          channel: preview
          shards: 10
      shop/orders.yaml: |
        apiVersion: orchard.example.com/v1
        kind: Cache
        metadata:
          name: orders
          namespace: shop
        spec:
          channel: stable
          shards: 12
    run: [check, --base, main]
    expect:
      exit: 1
      findings:
        - {severity: error, file: shop/baskets.yaml, line: 8, mentions: [shards]}
        - {severity: error, file: shop/orders.yaml, line: 8, mentions: [shards]}
