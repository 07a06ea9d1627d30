about: A CRD's rule on oldSelf compares a value with the base's, and does not run where there is no base.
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
                    shards:
                      type: integer
                      x-kubernetes-validations:
                        - rule: self >= oldSelf
                          message: shards cannot be taken away
  shop/cache.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Cache
    metadata:
      name: baskets
      namespace: shop
    spec:
      shards: 4
files:
  shop/cache.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Cache
    metadata:
      name: baskets
      namespace: shop
    spec:
      shards: 2
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, file: shop/cache.yaml, line: 7, mentions: [shards cannot be taken away]}
then:
  - run: [check]
    expect:
      exit: 0
  - files:
      shop/cache.yaml: |
        apiVersion: orchard.example.com/v1
        kind: Cache
        metadata:
          name: baskets
          namespace: shop
        spec:
          shards: 6
    run: [check, --base, main]
    expect:
      exit: 0
