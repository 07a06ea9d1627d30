about: A Namespace's tenant label follows the Tenant.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: eu-oil
    annotations:
      internal.config.kubernetes.io/previousKinds: Tenant
      internal.config.kubernetes.io/previousNames: oil
      internal.config.kubernetes.io/previousNamespaces: default
  spec:
    owners:
    - kind: Group
      name: oil-admins
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-prod
      labels:
        capsule.clastix.io/tenant: eu-oil
