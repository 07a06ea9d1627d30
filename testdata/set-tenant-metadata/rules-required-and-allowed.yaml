about: A default meets a requirement. A missing key and a value that is not allowed are warnings.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - enforce:
        action: allow
        metadata:
        - kinds: [Service]
          labels:
            owner: {required: true}
            tier:
              required: true
              default: bronze
              values:
              - exact: [bronze, gold]
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Service
  metadata:
    name: fine
    namespace: oil-prod
    labels: {owner: shop}
- apiVersion: v1
  kind: Service
  metadata:
    name: unowned
    namespace: oil-prod
    labels: {tier: gold}
- apiVersion: v1
  kind: Service
  metadata:
    name: odd
    namespace: oil-prod
    labels: {owner: shop, tier: tin}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: fine
      namespace: oil-prod
      labels: {owner: shop, tier: bronze}
  results:
  - severity: warning
    resource: Service/unowned
    code: refused-metadata
    mentions: [owner]
  - severity: warning
    resource: Service/odd
    code: refused-metadata
    mentions: [tier]
