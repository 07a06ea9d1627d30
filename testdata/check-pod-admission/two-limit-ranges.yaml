about: Two LimitRanges add up. Where they give different defaults the server takes either, so a template that needs one gets a warning.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: platform, namespace: shop}
  spec: {limits: [{type: Container, default: {cpu: '1', memory: 1Gi}}]}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: team, namespace: shop}
  spec: {limits: [{type: Container, default: {cpu: '2', memory: 1024Mi, ephemeral-storage: 2Gi}}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: shop}
  spec:
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers:
        - name: app
          image: 'registry.example.com/orchard/app:1.4'
          resources: {limits: {cpu: 400m}, requests: {cpu: 200m}}
expect:
  exit: 0
  results:
  - severity: warning
    code: ambiguous-default
    resource: Deployment/web
    field: spec.template.spec
    mentions: [cpu, platform, team]
  - severity: info
    code: gets-defaults
    resource: Deployment/api
    mentions: [app, 2Gi, 1Gi]
