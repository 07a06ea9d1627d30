about: A Service may not have a forbidden key even from its Tenant. The tools' annotations, and a key that is taken back, do not count.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
      forbiddenLabels: {deniedRegex: '^t[\w-.]+$'}
      forbiddenAnnotations: {deniedRegex: .}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels: {tier: gold}
    annotations: {config.kubernetes.io/path: web.yaml, preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"tier":"gold"}}'}
expect:
  exit: 1
  results:
  - severity: error
    resource: Service/web
    field: metadata.labels.team
    code: forbidden-key
    mentions: [team, additionalMetadata]
