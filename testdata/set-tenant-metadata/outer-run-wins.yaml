about: A later run with other options takes back what the first wrote, and says so.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  data: {tenant: oil}
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: gas}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: gas}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels: {team: gas, tier: gold, zone: b}
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"gas","labels":{"team":"gas","tier":"gold","zone":{"value":"b","was":"a"}}}'}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels: {team: oil, zone: a}
  results:
  - severity: info
    resource: Service/web
    mentions: ['tenant "oil", instead of "gas"', replaced label "team", restored label "zone", removed label "tier"]
