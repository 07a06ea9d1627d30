about: A label that the workload's own selector needs is not taken back, and a warning says so. Other dropped labels go.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec: {}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: oil-prod
    annotations:
      preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil","tier":"gold"}}}}'
  spec:
    selector:
      matchLabels: {app: web, team: oil}
    template:
      metadata:
        labels: {app: web, team: oil, tier: gold}
      spec:
        containers:
        - {name: app, image: 'example.com/app:1'}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: oil-prod}
    spec:
      selector:
        matchLabels: {app: web, team: oil}
      template:
        metadata:
          labels: {app: web, team: oil}
        spec:
          containers:
          - {name: app, image: 'example.com/app:1'}
  results:
  - severity: warning
    resource: Deployment/web
    code: selector-needs-label
    mentions: [team]
