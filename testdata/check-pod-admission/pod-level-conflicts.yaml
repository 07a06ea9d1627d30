about: Container defaults must fit inside pod-level resources.
origin: ran kube-apiserver 1.34.3
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: '1.34'}}
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 100m}}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: narrow, namespace: shop}
  spec:
    selector: {matchLabels: {app: narrow}}
    template:
      metadata: {labels: {app: narrow}}
      spec:
        resources: {limits: {cpu: 200m}}
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: crowded, namespace: shop}
  spec:
    selector: {matchLabels: {app: crowded}}
    template:
      metadata: {labels: {app: crowded}}
      spec:
        resources: {limits: {cpu: '2'}}
        containers:
        - {name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 200m}}}
        - {name: metrics, image: 'registry.example.com/orchard/metrics:1.4'}
expect:
  exit: 1
  results:
  - severity: error
    code: default-conflict
    resource: Deployment/narrow
    field: spec.template.spec.containers[0].resources
    mentions: [app, cpu, 500m, 200m]
  - severity: error
    code: default-conflict
    resource: Deployment/crowded
    field: spec.template.spec.resources
    mentions: [cpu]
