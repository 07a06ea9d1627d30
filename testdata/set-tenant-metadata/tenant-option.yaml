about: The tenant option covers resources with no Namespace in the package; a Namespace that is there decides for itself.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: function-input
  data:
    tenant: oil
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: oil
    annotations:
      config.kubernetes.io/local-config: 'true'
  spec:
    owners:
    - kind: Group
      name: oil-admins
    serviceOptions:
      additionalMetadata:
        labels:
          team: oil
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: gas
    annotations:
      config.kubernetes.io/local-config: 'true'
  spec:
    owners:
    - kind: Group
      name: gas-admins
    serviceOptions:
      additionalMetadata:
        labels:
          team: gas
- apiVersion: v1
  kind: Namespace
  metadata:
    name: gas-prod
    labels:
      capsule.clastix.io/tenant: gas
    annotations:
      config.kubernetes.io/local-config: 'true'
- apiVersion: v1
  kind: Namespace
  metadata:
    name: kube-system
    annotations:
      config.kubernetes.io/local-config: 'true'
- apiVersion: v1
  kind: Service
  metadata:
    name: loose
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: gas-prod
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: metrics
    namespace: kube-system
  spec:
    ports:
    - port: 80
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: loose
      labels:
        team: oil
    spec:
      ports:
      - port: 80
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels:
        team: oil
    spec:
      ports:
      - port: 80
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: gas-prod
      labels:
        team: gas
    spec:
      ports:
      - port: 80
