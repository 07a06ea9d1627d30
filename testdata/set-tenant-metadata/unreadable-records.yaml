about: A record that cannot be read is an error on any resource.
items:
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
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    annotations: {preadmit.dev/set-tenant-metadata: team}
- apiVersion: v1
  kind: Service
  metadata:
    name: newer
    namespace: oil-prod
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":2}'}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: odd
    namespace: other
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":3}}'}
expect:
  exit: 1
  results:
  - severity: error
    resource: Service/web
    code: unreadable-record
    mentions: [preadmit.dev/set-tenant-metadata]
  - severity: error
    resource: Service/newer
    code: unreadable-record
    mentions: [upgrade]
  - severity: error
    resource: ConfigMap/odd
    code: unreadable-record
    mentions: [preadmit.dev/set-tenant-metadata]
