about: The user's values come back with their types, later edits stand, and a resource that is no longer a target is undone.
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels: {flag: 'true', count: '3', blank: x, edited: mine}
    annotations: {config.kubernetes.io/local-config: 'true', preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"flag":{"value":"true","was":true},"count":{"value":"3","was":417},"blank":{"value":"x","was":null},"edited":{"value":"x","was":"old"},"gone":{"value":"x","was":"old"}}}'}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: copied
    namespace: oil-prod
    labels: {team: oil}
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels: {flag: true, count: 417, blank: null, edited: mine}
      annotations: {config.kubernetes.io/local-config: 'true'}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: copied, namespace: oil-prod}
  results:
  - severity: info
    resource: ConfigMap/copied
    mentions: [oil, removed label "team"]
