about: A Service with no selector keeps its endpoints, and a NetworkPolicy follows a Namespace that nothing is left in.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Service, from: db, to: orders-db}
    - {kind: Namespace, from: metrics, to: monitoring}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: db, namespace: shop}
- apiVersion: v1
  kind: Endpoints
  metadata: {name: db, namespace: shop}
- apiVersion: v1
  kind: Endpoints
  metadata: {name: db, namespace: blog}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: db-1
    namespace: shop
    labels: {kubernetes.io/service-name: db, app: db}
  addressType: IPv4
- apiVersion: v1
  kind: Namespace
  metadata: {name: metrics}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: scrapes, namespace: shop}
  spec:
    podSelector:
      matchLabels: {app: db}
    ingress:
    - from:
      - namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: metrics, team: metrics}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata: {name: orders-db, namespace: shop}
  - at: 1
    apiVersion: v1
    kind: Endpoints
    metadata: {name: orders-db, namespace: shop}
  - at: 3
    apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata:
      name: db-1
      namespace: shop
      labels: {kubernetes.io/service-name: orders-db, app: db}
    addressType: IPv4
  - at: 4
    apiVersion: v1
    kind: Namespace
    metadata: {name: monitoring}
  - at: 5
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: scrapes, namespace: shop}
    spec:
      podSelector:
        matchLabels: {app: db}
      ingress:
      - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring, team: metrics}
