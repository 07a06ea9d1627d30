about: A thousand entries may hold in one Namespace, and no more.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - &forty
      enforce:
        metadata: [&one {kinds: [Pod]}, *one, *one, *one, *one, *one, *one, *one, *one, *one,
          *one, *one, *one, *one, *one, *one, *one, *one, *one, *one,
          *one, *one, *one, *one, *one, *one, *one, *one, *one, *one,
          *one, *one, *one, *one, *one, *one, *one, *one, *one, *one]
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - *forty
    - namespaceSelector: {matchLabels: {env: prod}}
      enforce: {metadata: [*one]}
- {apiVersion: v1, kind: Namespace, metadata: {name: at-the-limit, labels: {capsule.clastix.io/tenant: oil}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: past-the-limit, labels: {capsule.clastix.io/tenant: oil, env: prod}}}
expect:
  exit: 1
  results:
  - severity: error
    resource: Tenant/oil
    field: spec.rules
    code: unsupported-rules
    mentions: ['"past-the-limit"', '1000']
