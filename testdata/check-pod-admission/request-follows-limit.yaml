about: A container with a limit and no request gets that limit as its request, not the default request.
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
        containers:
        - name: app
          image: 'registry.example.com/orchard/app:1.4'
          resources: {limits: {memory: 2Gi, ephemeral-storage: 1Gi}}
expect:
  exit: 0
  results:
  - severity: info
    code: gets-defaults
    resource: Deployment/web
    mentions: [app, 500m, 100m, 2Gi]
