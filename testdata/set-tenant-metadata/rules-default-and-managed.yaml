about: A rule with no audience sets absent defaults, and overwrites managed keys.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - enforce:
        metadata:
        - kinds: [Service]
          labels:
            tier: {default: bronze}
            zone: {default: a}
            team: {managed: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels: {zone: b, team: shop}
  spec: {}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels: {zone: b, team: oil, tier: bronze}
    spec: {}
