about: The last rule whose values match decides. A key is a pattern, and audits, empty values, Capsule's own keys and undecided rules refuse nothing.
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
            example.com/*: {values: [{exp: ^bad}]}
            capsule.clastix.io/*: {values: [{exp: .}]}
            zone: {required: true, values: [{exact: [a], exp: ^b, negate: true}]}
            open: {values: [{exp: .}]}
          annotations:
            '*': {values: [{exp: .}]}
    - enforce:
        action: allow
        metadata:
        - kinds: [ConfigMap]
          labels:
            example.com/kept: {values: [{exact: ['bad-{{ .tenant.metadata.name }}']}]}
            projectcapsule.dev/tenant: {required: true}
    - enforce:
        action: audit
        metadata: [{kinds: [ConfigMap], labels: {example.com/.*: {required: true, values: [{exp: .}]}}}]
    - audience: [{kind: Group, name: oil-admins}]
      enforce:
        action: allow
        metadata: [{kinds: [ConfigMap], labels: {open: {values: [{exact: [a]}]}}}]
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: fine
    namespace: shop
    labels: {example.com/a: good, example.com/kept: bad-oil, zone: b1, open: a, capsule.clastix.io/managed-by: oil}
    annotations: {config.kubernetes.io/path: a.yaml}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: empty, namespace: shop, labels: {zone: ''}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: capsules, namespace: shop, labels: {zone: c, projectcapsule.dev/managed-by: controller}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: odd, namespace: shop, labels: {example.com/a: badly, example.com/kept: other, zone: c}}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ConfigMap/odd
    code: refused-metadata
    mentions: [denies "badly", example.com/a]
  - severity: warning
    resource: ConfigMap/odd
    code: refused-metadata
    mentions: [does not allow "other", 'rules[1]']
  - severity: warning
    resource: ConfigMap/odd
    field: metadata.labels.zone
    code: refused-metadata
    mentions: [denies "c"]
