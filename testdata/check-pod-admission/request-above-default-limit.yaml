about: A request above the default limit is refused, in a Job too.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Container, default: {cpu: 500m, memory: 512Mi}, defaultRequest: {cpu: 100m, memory: 128Mi}}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 700m}}}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: import, namespace: shop}
  spec:
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - {name: fetch, image: 'registry.example.com/orchard/fetch:1.4', resources: {requests: {memory: 1Gi}}}
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: shop}
  spec:
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
expect:
  exit: 1
  results:
  - severity: error
    code: default-conflict
    resource: Deployment/web
    field: spec.template.spec.containers[0].resources
    mentions: [app, cpu, 700m, 500m]
  - severity: error
    code: default-conflict
    resource: Job/import
    field: spec.template.spec.initContainers[0].resources
    mentions: [fetch, memory, 1Gi, 512Mi]
