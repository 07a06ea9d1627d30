about: Every name that finds no Tenant is an error, and then nothing changes.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: SetTenantMetadata
  metadata:
    name: config
  spec:
    tenant: solar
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
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-dev
    labels:
      capsule.clastix.io/tenant: oill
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
    name: web
    namespace: oil-dev
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: oil-dev
  spec:
    ports:
    - port: 80
expect:
  exit: 1
  results:
  - severity: error
    resource: Namespace/oil-dev
    code: missing-tenant
    mentions:
    - oill
  - severity: error
    resource: Namespace/gas-prod
    code: missing-tenant
    mentions:
    - gas
  - severity: error
    code: missing-tenant
    mentions:
    - solar
