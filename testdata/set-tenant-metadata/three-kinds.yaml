about: Services, Endpoints and EndpointSlices are targets; a Knative Service, a stub and other kinds are not.
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: db
    namespace: oil-prod
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Endpoints
  metadata:
    name: db
    namespace: oil-prod
  subsets:
  - addresses:
    - ip: 192.0.2.10
    ports:
    - port: 5432
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: db-1
    namespace: oil-prod
    labels:
      kubernetes.io/service-name: db
  addressType: IPv4
  endpoints:
  - addresses:
    - 192.0.2.10
- apiVersion: discovery.k8s.io/v1beta1
  kind: EndpointSlice
  metadata:
    name: db-2
    namespace: oil-prod
    labels:
      kubernetes.io/service-name: db
  addressType: IPv4
  endpoints:
  - addresses:
    - 192.0.2.10
- apiVersion: serving.knative.dev/v1
  kind: Service
  metadata:
    name: resize
    namespace: oil-prod
  spec:
    traffic:
    - latestRevision: true
      percent: 100
- apiVersion: v1
  kind: Service
  metadata:
    name: mesh
    namespace: oil-prod
    annotations:
      config.kubernetes.io/local-config: 'true'
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: oil-prod
  data:
    MODE: live
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: capsule.clastix.io/v1beta1
  kind: Tenant
  metadata:
    name: oil
  spec:
    owners:
    - kind: Group
      name: oil-admins
    serviceOptions:
      additionalMetadata:
        labels:
          team: oil
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: db
      namespace: oil-prod
      labels:
        team: oil
    spec:
      ports:
      - port: 80
  - apiVersion: v1
    kind: Endpoints
    metadata:
      name: db
      namespace: oil-prod
      labels:
        team: oil
    subsets:
    - addresses:
      - ip: 192.0.2.10
      ports:
      - port: 5432
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata:
      name: db-1
      namespace: oil-prod
      labels:
        kubernetes.io/service-name: db
        team: oil
    addressType: IPv4
    endpoints:
    - addresses:
      - 192.0.2.10
  - apiVersion: discovery.k8s.io/v1beta1
    kind: EndpointSlice
    metadata:
      name: db-2
      namespace: oil-prod
      labels:
        kubernetes.io/service-name: db
        team: oil
    addressType: IPv4
    endpoints:
    - addresses:
      - 192.0.2.10
