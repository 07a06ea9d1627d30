about: However many entries give a key, each Namespace gets it from the first that selects it, even if that spells it otherwise.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    namespaceOptions:
      additionalMetadataList:
      - namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [b, d]}]}
        labels: {d: first}
      - namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [b, d, e]}]}
        labels: {d: second}
      - namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [b, d, f]}]}
        labels: {d: third}
      - namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [b, d, g]}]}
        labels: {d: fourth}
      - namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [a, b, c]}]}
        labels: {'{{ namespace }}': fifth}
      - labels: {d: sixth}
- {apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {capsule.clastix.io/tenant: oil}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: b, labels: {capsule.clastix.io/tenant: oil}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: c, labels: {capsule.clastix.io/tenant: oil}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: d, labels: {capsule.clastix.io/tenant: oil}}}
expect:
  changed:
  - {apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {capsule.clastix.io/tenant: oil, d: first}}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: b, labels: {capsule.clastix.io/tenant: oil, d: sixth}}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: c, labels: {capsule.clastix.io/tenant: oil, d: first}}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: d, labels: {capsule.clastix.io/tenant: oil, d: fifth}}}
