about: With managedMetadataOnly the user's keys stay, and one warning lists them.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    namespaceOptions:
      additionalMetadata:
        labels: {tier: gold}
      managedMetadataOnly: true
      forbiddenAnnotations: {deniedRegex: .*}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil, env: prod, tier: gold}
    annotations: {note: x, config.kubernetes.io/path: ns.yaml}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-dev
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-stub
    labels: {capsule.clastix.io/tenant: oil, env: dev}
    annotations: {config.kubernetes.io/local-config: 'true'}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-dev
      labels: {capsule.clastix.io/tenant: oil, tier: gold}
  results:
  - severity: warning
    resource: Namespace/oil-prod
    code: unmanaged-keys
    mentions: [label "env" and the annotation "note"]
  - severity: warning
    resource: Namespace/oil-prod
    code: forbidden-key
    mentions: [note]
