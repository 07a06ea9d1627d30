about: A route follows its Gateway to another namespace and its Service, gains no namespace, and leaves other kinds and namespaces alone.
items:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    name: public
    namespace: edge
    annotations:
      internal.kpt.dev/upstream-identifier: gateway.networking.k8s.io|Gateway|gateways|main
- apiVersion: v1
  kind: Service
  metadata:
    name: storefront
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|Service|shop|web'
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web, namespace: shop}
  spec:
    parentRefs: [{name: main, namespace: gateways}]
    rules:
    - backendRefs:
      - {name: web, port: 80}
      - {name: web, namespace: blog, port: 80}
      - group: multicluster.x-k8s.io
        kind: ServiceImport
        name: web
        port: 80
expect:
  exit: 0
  changed:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: web, namespace: shop}
    spec:
      parentRefs: [{name: public, namespace: edge}]
      rules:
      - backendRefs:
        - {name: storefront, port: 80}
        - {name: web, namespace: blog, port: 80}
        - group: multicluster.x-k8s.io
          kind: ServiceImport
          name: web
          port: 80
