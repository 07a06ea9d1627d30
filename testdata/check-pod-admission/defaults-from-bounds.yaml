about: A maximum is also the default limit and request, and a minimum alone is the default request.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Container, min: {cpu: 50m, memory: 32Mi}, max: {memory: 2Gi}}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
expect:
  exit: 0
  results:
  - severity: info
    code: gets-defaults
    resource: Deployment/web
    mentions: [app, 2Gi, 50m]
