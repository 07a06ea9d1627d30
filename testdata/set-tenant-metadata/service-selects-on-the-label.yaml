about: Taking a label back can cost a Service its pods, as setting one can. The label goes, and the Service gets a warning.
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
      preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil"}}}}'
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web, team: oil}
      spec:
        containers:
        - {name: app, image: 'example.com/app:1'}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: oil-prod}
  spec:
    selector: {app: web, team: oil}
    ports:
    - {port: 80}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: oil-prod}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: app, image: 'example.com/app:1'}
  results:
  - severity: warning
    resource: Service/web
    code: service-loses-pods
    mentions: [team]
