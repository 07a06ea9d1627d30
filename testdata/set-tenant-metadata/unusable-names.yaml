about: A label or option that leads to no usable Tenant is reported once, with the nearest Tenant.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  data: {tenant: ''}
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: capsule.clastix.io/v2
  kind: Tenant
  metadata: {name: wind}
  spec: {}
- apiVersion: capsule.clastix.io/v2
  kind: Tenant
  metadata: {name: solar}
  spec: {}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: typo
    labels: {capsule.clastix.io/tenant: oli}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: typo
    labels: {capsule.clastix.io/tenant: oli}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: empty
    labels: {capsule.clastix.io/tenant: ''}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: number
    labels: {capsule.clastix.io/tenant: 417}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: windy
    labels: {capsule.clastix.io/tenant: wind}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: listed
    labels: [a]
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: typo}
expect:
  exit: 1
  results:
  - severity: error
    resource: Namespace/typo
    code: missing-tenant
    mentions: [oli, '"oil"', stub]
  - severity: error
    resource: Namespace/empty
    code: missing-tenant
    mentions: []
  - severity: error
    resource: Namespace/number
    code: invalid-field
    mentions: [capsule.clastix.io/tenant, quotes]
  - severity: error
    resource: Tenant/wind
    field: apiVersion
    code: unsupported-version
    mentions: [v2]
  - severity: error
    resource: Namespace/listed
    field: metadata.labels
    code: invalid-field
    mentions: []
  - severity: error
    code: missing-tenant
    mentions: [option]
