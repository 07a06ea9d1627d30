about: Istio's hosts, gateways and principals follow, and so does every spelling of a Service in a Certificate.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Service, from: cart, to: basket}
    - {kind: ServiceAccount, from: checkout, to: pay}
    - {kind: Gateway.networking.istio.io, from: public, to: front}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: shop}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: checkout, namespace: shop}
- apiVersion: networking.istio.io/v1
  kind: Gateway
  metadata: {name: public, namespace: edge}
- apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: cart, namespace: shop}
  spec:
    gateways: [mesh, edge/public]
    hosts: [cart, cart.example.com]
    http:
    - route:
      - destination: {host: cart, subset: cart}
- apiVersion: networking.istio.io/v1
  kind: DestinationRule
  metadata: {name: cart, namespace: edge}
  spec: {host: cart.shop.svc.cluster.local}
- apiVersion: security.istio.io/v1
  kind: AuthorizationPolicy
  metadata: {name: no-shops, namespace: bank}
  spec:
    action: DENY
    rules:
    - from:
      - source:
          principals: [cluster.local/ns/shop/sa/checkout, cluster.local/ns/blog/sa/checkout]
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: cart, namespace: shop}
  spec:
    secretName: cart
    commonName: cart.shop.svc
    dnsNames: [cart, cart.shop, cart.shop.svc, '*.cart.shop.svc.cluster.local']
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata: {name: basket, namespace: shop}
  - at: 1
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: pay, namespace: shop}
  - at: 2
    apiVersion: networking.istio.io/v1
    kind: Gateway
    metadata: {name: front, namespace: edge}
  - at: 3
    apiVersion: networking.istio.io/v1
    kind: VirtualService
    metadata: {name: cart, namespace: shop}
    spec:
      gateways: [mesh, edge/front]
      hosts: [basket, cart.example.com]
      http:
      - route:
        - destination: {host: basket, subset: cart}
  - at: 4
    apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: cart, namespace: edge}
    spec: {host: basket.shop.svc.cluster.local}
  - at: 5
    apiVersion: security.istio.io/v1
    kind: AuthorizationPolicy
    metadata: {name: no-shops, namespace: bank}
    spec:
      action: DENY
      rules:
      - from:
        - source:
            principals: [cluster.local/ns/shop/sa/pay, cluster.local/ns/blog/sa/checkout]
  - at: 6
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: cart, namespace: shop}
    spec:
      secretName: cart
      commonName: basket.shop.svc
      dnsNames: [basket, basket.shop, basket.shop.svc, '*.basket.shop.svc.cluster.local']
