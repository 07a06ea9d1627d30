about: Each built-in workload's selector is checked in its own form, a Pod counts for Services, and a selector that never matched is left alone.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    podOptions:
      additionalMetadata:
        labels: {team: oil, tier: gold}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: ReplicationController
  metadata: {name: old, namespace: oil-prod}
  spec:
    selector: {team: shop, tier: web}
    template:
      metadata:
        labels: {team: shop, tier: web}
      spec:
        containers:
        - {name: app}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: nightly, namespace: oil-prod}
  spec:
    jobTemplate:
      spec:
        selector:
          matchLabels: {team: shop}
        template:
          metadata:
            labels: {team: shop, tier: web}
          spec:
            containers:
            - {name: app}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: never, namespace: oil-prod}
  spec:
    selector:
      matchLabels: {team: none}
    template:
      metadata:
        labels: {team: shop, tier: web}
      spec:
        containers:
        - {name: app}
- apiVersion: example.com/v1
  kind: Runner
  metadata: {name: custom, namespace: oil-prod}
  spec:
    selector:
      matchLabels: {team: shop, tier: web}
    template:
      metadata:
        labels: {team: shop, tier: web}
      spec:
        containers:
        - {name: app}
- apiVersion: v1
  kind: Pod
  metadata:
    name: debug
    namespace: oil-prod
    labels: {team: ops}
- apiVersion: v1
  kind: Service
  metadata: {name: debug, namespace: oil-prod}
  spec:
    selector: {team: ops}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: oil-prod}
  spec:
    selector: {team: shop, tier: web}
- apiVersion: v1
  kind: Service
  metadata: {name: never, namespace: oil-prod}
  spec:
    selector: {team: ops, app: x}
expect:
  exit: 1
  results:
  - severity: error
    resource: ReplicationController/old
    field: spec.selector
    code: broken-selector
    mentions: [oil, team, tier]
  - severity: error
    resource: CronJob/nightly
    field: spec.jobTemplate.spec.selector
    code: broken-selector
    mentions: [team]
  - severity: warning
    resource: Service/debug
    code: service-loses-pods
    mentions: [team, Pod oil-prod/debug]
  - severity: warning
    resource: Service/web
    code: service-loses-pods
    mentions: [team, tier]
