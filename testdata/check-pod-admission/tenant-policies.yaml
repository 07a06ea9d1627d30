about: A Tenant's limit ranges and quotas hold in its namespaces.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec:
    limitRanges:
      items:
      - {limits: [{type: Container, default: {cpu: 500m, memory: 512Mi}, defaultRequest: {cpu: 100m, memory: 128Mi}}]}
    resourceQuotas: {scope: Namespace, items: [{hard: {limits.memory: 2Gi}}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: lab, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: guest}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: notebook, namespace: lab}
  spec:
    replicas: 3
    selector: {matchLabels: {app: notebook}}
    template:
      metadata: {labels: {app: notebook}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: visitor, namespace: guest}
  spec:
    selector: {matchLabels: {app: visitor}}
    template:
      metadata: {labels: {app: visitor}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
expect:
  exit: 0
  results:
  - severity: info
    code: gets-defaults
    resource: Deployment/web
    mentions: [app, 500m, 512Mi, 100m, 128Mi]
  - severity: info
    code: gets-defaults
    resource: Deployment/notebook
    mentions: [app, 500m, 512Mi, 100m, 128Mi]
