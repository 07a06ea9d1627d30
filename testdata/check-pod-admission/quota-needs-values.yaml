about: A quota on CPU or memory needs a value from every container. A limit gives a request, a default counts, and storage is not needed.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Container, defaultRequest: {cpu: 100m}}]}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: budget, namespace: shop}
  spec: {hard: {requests.cpu: '8', memory: 16Gi, limits.memory: 32Gi, requests.ephemeral-storage: 50Gi}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        initContainers: [{name: migrate, image: 'registry.example.com/orchard/migrate:1.4'}]
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {limits: {memory: 1Gi}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: shop}
  spec:
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {memory: 1Gi}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cache, namespace: shop}
  spec:
    selector: {matchLabels: {app: cache}}
    template:
      metadata: {labels: {app: cache}}
      spec:
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {limits: {memory: 1Gi}}}]
expect:
  exit: 1
  results:
  - severity: error
    code: quota-needs-value
    resource: Deployment/web
    field: spec.template.spec.initContainers[0].resources
    mentions: [budget, migrate, limits.memory, memory]
  - severity: error
    code: quota-needs-value
    resource: Deployment/api
    field: spec.template.spec.containers[0].resources
    mentions: [budget, app, limits.memory]
