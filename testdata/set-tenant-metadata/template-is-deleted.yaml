about: A template that was deleted with its keys leaves the record without a warning.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    podOptions: {additionalMetadata: {labels: {team: oil}}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: example.com/v1
  kind: Cluster
  metadata:
    name: train
    namespace: shop
    labels: {team: oil}
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.groups[cpu].template":{"labels":{"team":"oil"}},"spec.groups[gpu].template":{"labels":{"team":"oil"}}}}'}
  spec:
    groups:
    - name: cpu
      template: {metadata: {labels: {team: oil}}, spec: {containers: [{name: app}]}}
expect:
  exit: 0
  results:
  - severity: info
    resource: Cluster/train
    mentions: [only the record]
