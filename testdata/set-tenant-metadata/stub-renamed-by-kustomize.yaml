about: A stub Tenant is still found after kustomize gave it a prefix and a namespace.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: eu-oil
    namespace: oil-prod
    annotations:
      config.kubernetes.io/local-config: 'true'
      internal.config.kubernetes.io/previousKinds: Tenant,Tenant
      internal.config.kubernetes.io/previousNames: oil,oil
      internal.config.kubernetes.io/previousNamespaces: default,oil-prod
      internal.config.kubernetes.io/prefixes: eu-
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
  kind: Service
  metadata:
    name: eu-web
    namespace: oil-prod
  spec:
    ports:
    - port: 80
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: eu-web
      namespace: oil-prod
      labels:
        team: oil
    spec:
      ports:
      - port: 80
