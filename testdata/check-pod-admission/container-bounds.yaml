about: Each container is held to the minimum, the maximum and the ratio, after the defaults.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec:
    limits:
    - type: Container
      min: {memory: 64Mi}
      max: {cpu: '2'}
      default: {cpu: 400m, memory: 256Mi}
      defaultRequest: {cpu: 100m}
      maxLimitRequestRatio: {cpu: '4'}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: tiny, namespace: shop}
  spec:
    selector: {matchLabels: {app: tiny}}
    template:
      metadata: {labels: {app: tiny}}
      spec:
        containers:
        - {name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {memory: 32Mi}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: huge, namespace: shop}
  spec:
    selector: {matchLabels: {app: huge}}
    template:
      metadata: {labels: {app: huge}}
      spec:
        initContainers:
        - {name: migrate, image: 'registry.example.com/orchard/migrate:1.4', resources: {limits: {cpu: '3'}}}
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: bursty, namespace: shop}
  spec:
    selector: {matchLabels: {app: bursty}}
    template:
      metadata: {labels: {app: bursty}}
      spec:
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 50m}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: exact, namespace: shop}
  spec:
    selector: {matchLabels: {app: exact}}
    template:
      metadata: {labels: {app: exact}}
      spec:
        containers:
        - name: app
          image: 'registry.example.com/orchard/app:1.4'
          resources: {limits: {cpu: '2'}, requests: {cpu: 500m, memory: 64Mi}}
expect:
  exit: 1
  results:
  - severity: error
    code: out-of-range
    resource: Deployment/tiny
    field: spec.template.spec.containers[0].resources
    mentions: [sizes, app, memory, 64Mi]
  - severity: error
    code: out-of-range
    resource: Deployment/huge
    field: spec.template.spec.initContainers[0].resources
    mentions: [sizes, migrate, cpu, '2']
  - severity: error
    code: out-of-range
    resource: Deployment/bursty
    field: spec.template.spec.containers[0].resources
    mentions: [sizes, app, cpu, '4']
