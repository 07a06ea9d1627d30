about: An earlier name finds neither a Tenant that is applied nor one of two stubs.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: eu-oil
    annotations: {config.kubernetes.io/local-config: 'true', internal.config.kubernetes.io/previousKinds: Tenant, internal.config.kubernetes.io/previousNames: oil, internal.config.kubernetes.io/previousNamespaces: default}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: us-oil
    annotations: {config.kubernetes.io/local-config: 'true', internal.config.kubernetes.io/previousKinds: Tenant, internal.config.kubernetes.io/previousNames: oil, internal.config.kubernetes.io/previousNamespaces: default}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: eu-gas
    annotations: {internal.config.kubernetes.io/previousKinds: Tenant, internal.config.kubernetes.io/previousNames: gas, internal.config.kubernetes.io/previousNamespaces: default}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: gas-prod
    labels: {capsule.clastix.io/tenant: gas}
expect:
  exit: 1
  results:
  - severity: error
    resource: Namespace/oil-prod
    code: missing-tenant
    mentions: [oil, 2 stubs]
  - severity: error
    resource: Namespace/gas-prod
    code: missing-tenant
    mentions: [eu-gas]
