about: A Namespace's selectors see its blocks' labels. Those of its resources see the rules' labels too, even on a stub.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    namespaceOptions:
      additionalMetadataList: [{labels: {env: prod}}]
    rules:
    - namespaceSelector: {matchLabels: {env: prod, capsule.clastix.io/tenant: oil}}
      enforce:
        metadata:
        - kinds: [' Namespace ']
          labels: {tier: {default: gold}, capsule.clastix.io/tenant: {managed: gas}}
    - namespaceSelector: {matchLabels: {tier: gold}}
      enforce:
        metadata:
        - kinds: [Namespace, ConfigMap]
          labels: {backup: {default: '{{ .namespace.metadata.labels.tier }}'}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: stubbed
    labels: {capsule.clastix.io/tenant: oil}
    annotations: {config.kubernetes.io/local-config: 'true'}
- apiVersion: v1
  kind: Namespace
  metadata: {name: plain, labels: {capsule.clastix.io/tenant: oil, tier: tin}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: b, namespace: stubbed}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: c, namespace: plain}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil, env: prod, tier: gold}}
  - apiVersion: v1
    kind: Namespace
    metadata: {name: plain, labels: {capsule.clastix.io/tenant: oil, tier: tin, env: prod}}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: a, namespace: shop, labels: {backup: gold}}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: b, namespace: stubbed, labels: {backup: gold}}
then:
- patch: [{resource: Namespace/shop, merge: {metadata: {labels: {tier: tin}}}}]
- patch: [{resource: Namespace/plain, merge: {metadata: {labels: {tier: null}}}}]
- patch: [{resource: ConfigMap/b, merge: {metadata: {labels: {backup: ''}}}}]
