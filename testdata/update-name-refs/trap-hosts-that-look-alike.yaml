about: A short host in another namespace, a public domain, a declared host, a webhook's own name and a foreign principal stay.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Service, from: cart, to: basket}
    - {kind: ServiceAccount, from: checkout, to: pay}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: shop}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: checkout, namespace: shop}
- apiVersion: networking.istio.io/v1
  kind: DestinationRule
  metadata: {name: cart, namespace: blog}
  spec: {host: cart}
- apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: public, namespace: shop}
  spec:
    hosts: [cart.shop]
    http:
    - route:
      - destination: {host: cart.example.com}
- apiVersion: networking.istio.io/v1
  kind: ServiceEntry
  metadata: {name: east, namespace: shop}
  spec:
    hosts: [cart.shop.svc.cluster.local]
    location: MESH_EXTERNAL
- apiVersion: security.istio.io/v1
  kind: AuthorizationPolicy
  metadata: {name: partners, namespace: shop}
  spec:
    rules:
    - from:
      - source:
          principals: [partner.example/ns/shop/sa/checkout, 'cluster.local/ns/shop/sa/checkout*']
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: checks}
  webhooks:
  - name: cart.shop.svc
    clientConfig: {url: 'https://checks.example.com'}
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
