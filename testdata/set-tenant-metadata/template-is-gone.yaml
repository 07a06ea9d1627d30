about: A record that names a template that is gone gives a warning, and what the moved template holds stays.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec: {}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    name: was-deployment
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil"}}}}'}
  spec:
    jobTemplate:
      spec:
        template: {metadata: {labels: {team: oil}}, spec: {containers: [{name: app}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: was-pod
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'}
  spec:
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web, team: oil}}, spec: {containers: [{name: app}]}}
- apiVersion: v1
  kind: Pod
  metadata:
    name: was-job
    namespace: shop
    labels: {team: oil}
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil"}}}}'}
- apiVersion: example.com/v1
  kind: Cluster
  metadata:
    name: renamed-group
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.groups[gpu].template":{"labels":{"team":"oil"}}}}'}
  spec:
    groups:
    - name: tpu
      template: {metadata: {labels: {team: oil}}, spec: {containers: [{name: app}]}}
expect:
  exit: 0
  results:
  - severity: warning
    resource: CronJob/was-deployment
    code: stale-record
    mentions: [spec.template]
  - severity: warning
    resource: Deployment/was-pod
    code: stale-record
    mentions: [Pod]
  - severity: warning
    resource: Pod/was-job
    code: stale-record
    mentions: [spec.template]
  - severity: warning
    resource: Cluster/renamed-group
    code: stale-record
    mentions: ['spec.groups[gpu].template']
