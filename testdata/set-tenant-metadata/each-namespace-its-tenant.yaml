about: Each namespace follows its own label; one with no tenant, or whose Tenant asks for nothing, is untouched.
items:
- apiVersion: capsule.clastix.io/v1beta2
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
- apiVersion: capsule.clastix.io/v1alpha1
  kind: Tenant
  metadata:
    name: gas
  spec:
    owner:
      kind: Group
      name: gas-admins
    servicesMetadata:
      additionalLabels: null
      additionalAnnotations:
        example.com/team: gas
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: wind
  spec:
    owners:
    - kind: Group
      name: wind-admins
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: v1
  kind: Namespace
  metadata:
    name: gas-prod
    labels:
      capsule.clastix.io/tenant: gas
- apiVersion: v1
  kind: Namespace
  metadata:
    name: wind-prod
    labels:
      capsule.clastix.io/tenant: wind
- apiVersion: v1
  kind: Namespace
  metadata:
    name: monitoring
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
    name: web
    namespace: wind-prod
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: monitoring
  spec:
    ports:
    - port: 80
expect:
  exit: 0
  changed:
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
      annotations:
        example.com/team: gas
    spec:
      ports:
      - port: 80
