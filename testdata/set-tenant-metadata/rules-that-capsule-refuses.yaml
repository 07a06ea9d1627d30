about: A managed value beside a star, and a value for a pattern or a templated key, are errors wherever they reach. So is a value that Kubernetes refuses.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - enforce:
        action: allow
        metadata:
        - {kinds: ['*'], labels: {team: {managed: oil, required: true}}}
        - {apiGroups: [apps/*], kinds: [Deployment], labels: {tier: {managed: gold}}}
        - kinds: [ConfigMap]
          labels:
            example.com/*: {default: a}
            '{{ .tenant.metadata.name }}': {managed: a}
            spaced: {default: a b}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: b, namespace: shop}
expect:
  exit: 1
  results:
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions: [team, managed]
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions: [tier, managed]
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions: [example.com/*, pattern]
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions: [.tenant.metadata.name, template]
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions: [spaced, a b]
