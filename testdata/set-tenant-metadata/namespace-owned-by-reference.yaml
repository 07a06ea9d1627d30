about: A Namespace that names its Tenant only in ownerReferences belongs to it, as in Capsule.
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
    ownerReferences:
    - apiVersion: capsule.clastix.io/v1beta2
      kind: Tenant
      name: oil
      uid: 0b1c2d3e-0000-4000-8000-000000000001
      controller: true
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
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
