about: A Tenant is found by its written name first, and then by any earlier name of one stub, which may repeat.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: eu-oil
    annotations: {config.kubernetes.io/local-config: 'true', internal.config.kubernetes.io/previousKinds: Tenant, internal.config.kubernetes.io/previousNames: oil, internal.config.kubernetes.io/previousNamespaces: default}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: renamed}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: a-b-gas
    annotations: {config.kubernetes.io/local-config: 'true', internal.config.kubernetes.io/previousKinds: 'Tenant,Tenant', internal.config.kubernetes.io/previousNames: 'gas,b-gas', internal.config.kubernetes.io/previousNamespaces: 'default,default'}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: gas}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: a-b-gas
    annotations: {config.kubernetes.io/local-config: 'true', internal.config.kubernetes.io/previousKinds: 'Tenant,Tenant', internal.config.kubernetes.io/previousNames: 'gas,b-gas', internal.config.kubernetes.io/previousNamespaces: 'default,default'}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: gas}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: eu
    labels: {capsule.clastix.io/tenant: eu-oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: gas-prod
    labels: {capsule.clastix.io/tenant: b-gas}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: oil-prod}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: eu}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: gas-prod}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels: {team: oil}
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: eu
      labels: {team: renamed}
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: gas-prod
      labels: {team: gas}
