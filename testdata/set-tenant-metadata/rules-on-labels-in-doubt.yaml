about: A selector is undecided if it reads a label that is left to Capsule, or in which stubs differ, unless another label rules it out.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - audience: [{kind: Group, name: oil-admins}]
      namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: shop}}
      enforce: {metadata: [{kinds: [Namespace], labels: {env: {managed: prod}}}]}
    - enforce: {metadata: [{kinds: [ConfigMap], labels: {tier: {default: bronze}, zone: {default: a}}}]}
    - namespaceSelector: {matchLabels: {env: prod}}
      enforce: {metadata: [{kinds: [ConfigMap], labels: {tier: {default: gold}}}]}
    - namespaceSelector: {matchLabels: {env: prod, region: north}}
      enforce: {metadata: [{kinds: [ConfigMap], labels: {zone: {default: b}}}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: disputed
    labels: {capsule.clastix.io/tenant: oil, env: prod}
    annotations: {config.kubernetes.io/local-config: 'true'}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: disputed
    labels: {capsule.clastix.io/tenant: oil, env: test}
    annotations: {config.kubernetes.io/local-config: 'true'}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: applied
    labels: {capsule.clastix.io/tenant: oil}
    annotations: {config.kubernetes.io/local-config: 'true'}
- apiVersion: v1
  kind: Namespace
  metadata: {name: applied, labels: {capsule.clastix.io/tenant: oil, env: prod}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: b, namespace: disputed}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: c, namespace: applied}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: a, namespace: shop, labels: {zone: a}}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: b, namespace: disputed, labels: {zone: a}}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: applied, labels: {tier: gold, zone: a}}
  results:
  - severity: warning
    resource: Tenant/oil
    code: rules-not-applied
    mentions: ['"env", since a rule depends on who', '"tier", since a namespaceSelector reads']
