about: Containers, init containers and sidecars get the defaults that they lack, and keep what they have.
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
        initContainers:
        - {name: migrate, image: 'registry.example.com/orchard/migrate:1.4', resources: {}}
        - {name: proxy, image: 'registry.example.com/orchard/proxy:1.4', restartPolicy: Always}
        containers:
        - {name: app, image: 'registry.example.com/orchard/app:1.4'}
        - {name: metrics, image: 'registry.example.com/orchard/metrics:1.4', resources: {requests: {memory: 64Mi}}}
        - name: cache
          image: 'registry.example.com/orchard/cache:1.4'
          resources: {limits: {cpu: '2', memory: 4Gi}, requests: {cpu: '1', memory: 4Gi}}
expect:
  exit: 0
  results:
  - severity: info
    code: gets-defaults
    resource: Deployment/web
    mentions: [migrate, 500m, 512Mi, 100m, 128Mi, proxy, app, metrics]
