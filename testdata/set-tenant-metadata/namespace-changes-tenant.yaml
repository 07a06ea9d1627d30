about: The old tenant's keys go when a namespace moves, leaves its tenant, or leaves the package.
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
          example.com/cost-center: '0417'
    namespaceOptions:
      additionalMetadata:
        labels:
          backup: daily
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: gas
  spec:
    owners:
    - kind: Group
      name: gas-admins
    serviceOptions:
      additionalMetadata:
        labels:
          team: gas
        annotations:
          example.com/pager: gas
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels:
      team: shop
  spec:
    ports:
    - port: 80
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-prod
      labels:
        capsule.clastix.io/tenant: oil
        backup: daily
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels:
        team: oil
        example.com/cost-center: '0417'
    spec:
      ports:
      - port: 80
then:
- patch:
  - resource: Namespace/oil-prod
    merge:
      metadata:
        labels:
          capsule.clastix.io/tenant: gas
- patch:
  - resource: Namespace/oil-prod
    merge:
      metadata:
        labels:
          capsule.clastix.io/tenant: null
- remove:
  - Namespace/oil-prod
  functionConfig:
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: SetTenantMetadata
    metadata:
      name: config
    spec:
      tenant: oil
- functionConfig:
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: SetTenantMetadata
    metadata:
      name: config
    spec: {}
