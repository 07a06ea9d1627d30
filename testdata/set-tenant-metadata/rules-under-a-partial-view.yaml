about: A key stays if the Namespace that its rule selects may only be hidden by kpt's selectors.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {tenant: oil}}
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil, annotations: {internal.config.k8s.io/kpt-resource-id: '0'}}
  spec:
    rules:
    - namespaceSelector: {matchLabels: {env: prod}}
      enforce: {metadata: [{kinds: [ConfigMap], labels: {tier: {default: gold}}}]}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: a
    namespace: shop
    labels: {tier: gold, old: a}
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"old":"a","tier":"gold"}}'}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: a, namespace: shop, labels: {tier: gold}}
  results:
  - severity: warning
    resource: Tenant/oil
    code: rules-not-applied
    mentions: [tier]
