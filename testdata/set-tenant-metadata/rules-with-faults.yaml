about: Each fault in a rule is reported, and a key that the API server would drop is a warning.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - namespaceSelector: {env: prod}
      enforce:
        action: permit
        metadata:
        - kind: ConfigMap
        - kinds: [ConfigMap]
          labels:
            bare: gold
            count: {default: 417}
            typo: {defualt: a}
            (open: {required: true}
            tier: {values: [{exp: (a}, {negate: true}]}
- apiVersion: capsule.clastix.io/v1beta1
  kind: Tenant
  metadata: {name: gas}
  spec:
    rules: [{enforce: {metadata: [{kinds: [ConfigMap], labels: {a: {default: b}}}]}}]
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: old, labels: {capsule.clastix.io/tenant: gas}}
expect:
  exit: 1
  results:
  - severity: error
    resource: Tenant/oil
    code: invalid-selector
    mentions: [namespaceSelector]
  - severity: error
    resource: Tenant/oil
    code: invalid-field
    mentions: [permit]
  - severity: error
    resource: Tenant/oil
    code: invalid-field
    mentions: [kinds]
  - severity: error
    resource: Tenant/oil
    code: invalid-field
    mentions: [bare]
  - severity: error
    resource: Tenant/oil
    field: spec.rules[0].enforce.metadata[1].labels.count.default
    code: invalid-field
    mentions: [quote]
  - severity: error
    resource: Tenant/oil
    code: invalid-field
    mentions: [exact]
  - severity: error
    resource: Tenant/oil
    code: invalid-regex
    mentions: [(open]
  - severity: error
    resource: Tenant/oil
    code: invalid-regex
    mentions: [exp]
  - severity: warning
    resource: Tenant/oil
    code: misplaced-field
    mentions: ['metadata[0].kind']
  - severity: warning
    resource: Tenant/oil
    code: misplaced-field
    mentions: [defualt]
  - severity: warning
    resource: Tenant/gas
    code: misplaced-field
    mentions: [spec.rules, v1beta2]
