about: A bad key or value is an error only if it would be written, and once however many Namespaces want it.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    podOptions:
      additionalMetadata:
        labels: {no pods: x}
    namespaceOptions:
      additionalMetadata:
        labels: {tier: gold, capsule.clastix.io/tenant: not valid}
      additionalMetadataList:
      - labels: {tier: hidden by the block, url: 'https://{{namespace}}'}
      - namespaceSelector:
          matchLabels: {env: none}
        labels: {not selected: x}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-dev
    labels: {capsule.clastix.io/tenant: oil}
expect:
  exit: 1
  results:
  - severity: error
    resource: Tenant/oil
    field: spec.namespaceOptions.additionalMetadataList[0].labels.url
    code: invalid-metadata
    mentions: [url, 'https://oil-prod']
