about: Plain templates are filled. A key with a pipeline, and one that an audience's rule also sets, are left to Capsule.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - enforce:
        metadata:
        - kinds: [ConfigMap]
          labels:
            home: {managed: '{{ .tenant.metadata.name }}.{{ .namespace.metadata.name }}'}
            cost: {default: '{{ index .namespace.metadata.labels "example.com/cost" }}'}
            loud: {default: '{{ .tenant.metadata.name | upper }}'}
            tier: {default: bronze}
    - audience:
      - {kind: Group, name: oil-admins}
      enforce:
        metadata:
        - kinds: [ConfigMap]
          labels:
            tier: {default: gold}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil, example.com/cost: c-417}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: oil-prod}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: oil-prod
      labels: {home: oil.oil-prod, cost: c-417}
  results:
  - severity: warning
    resource: Tenant/oil
    code: rules-not-applied
    mentions: [rules, loud, tier]
