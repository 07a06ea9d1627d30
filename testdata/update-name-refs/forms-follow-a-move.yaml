about: The namespace in a form follows too, and every other character stays.
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: cart
    namespace: shop
    annotations: {internal.kpt.dev/upstream-identifier: '|Service|example|cart'}
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: ci
    namespace: shop
    annotations: {internal.kpt.dev/upstream-identifier: '|ServiceAccount|example|ci'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: ca
    namespace: shop
    annotations: {internal.kpt.dev/upstream-identifier: '|Secret|example|ca'}
- apiVersion: networking.istio.io/v1
  kind: Sidecar
  metadata: {name: out, namespace: edge}
  spec:
    egress:
    - hosts: [example/cart.example.svc.cluster.local, './cart.example.svc', 'mesh/cart.example.svc']
- apiVersion: security.istio.io/v1
  kind: AuthorizationPolicy
  metadata: {name: in, namespace: edge}
  spec:
    rules:
    - from:
      - source:
          serviceAccounts: [example/ci]
          notPrincipals: ['spiffe://cluster.local/ns/example/sa/ci']
- apiVersion: example.com/v1
  kind: Probe
  metadata: {name: up, namespace: edge}
  spec:
    target: db-0.cart.example.svc.cluster.local.:80
    names: [cart, cart.example, cart.example.svc]
    url: http://cart.example/health
    vaultSecret: example/ca
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.example.com
    annotations: {cert-manager.io/inject-ca-from-secret: example/ca}
expect:
  exit: 0
  changed:
  - at: 3
    apiVersion: networking.istio.io/v1
    kind: Sidecar
    metadata: {name: out, namespace: edge}
    spec:
      egress:
      - hosts: [shop/cart.shop.svc.cluster.local, './cart.shop.svc', 'mesh/cart.shop.svc']
  - at: 4
    apiVersion: security.istio.io/v1
    kind: AuthorizationPolicy
    metadata: {name: in, namespace: edge}
    spec:
      rules:
      - from:
        - source:
            serviceAccounts: [shop/ci]
            notPrincipals: ['spiffe://cluster.local/ns/shop/sa/ci']
  - at: 5
    apiVersion: example.com/v1
    kind: Probe
    metadata: {name: up, namespace: edge}
    spec:
      target: db-0.cart.shop.svc.cluster.local.:80
      names: [cart, cart.shop, cart.shop.svc]
      url: http://cart.example/health
      vaultSecret: example/ca
  - at: 6
    apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata:
      name: v1.example.com
      annotations: {cert-manager.io/inject-ca-from-secret: shop/ca}
  results:
  - {severity: warning, code: old-host-name, resource: Probe/up, field: 'spec.url', mentions: [cart.example, cart.shop]}
  - {severity: info, code: possible-reference, resource: Probe/up, field: 'spec.vaultSecret', mentions: [example/ca]}
