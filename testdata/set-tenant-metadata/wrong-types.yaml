about: Unquoted values in a Tenant in use and a list for a map are all reported; a Tenant that nothing names is not read.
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
          example.com/cost-center: 417
          audited: true
          team: oil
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
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: wind
  spec:
    owners:
    - kind: Group
      name: wind-admins
    serviceOptions:
      additionalMetadata:
        labels:
          tier: 3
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
    name: api
    namespace: gas-prod
    labels:
    - app=api
  spec:
    ports:
    - port: 80
expect:
  exit: 1
  results:
  - severity: error
    resource: Tenant/oil
    code: invalid-field
    mentions:
    - example.com/cost-center
  - severity: error
    resource: Tenant/oil
    code: invalid-field
    mentions:
    - audited
  - severity: error
    resource: Service/api
    code: invalid-field
    mentions:
    - labels
