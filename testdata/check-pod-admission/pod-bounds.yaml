about: A pod's maximum counts sidecars with the containers, and other init containers apart. It needs a limit.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Pod, max: {cpu: 1500m}}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: meshed, namespace: shop}
  spec:
    selector: {matchLabels: {app: meshed}}
    template:
      metadata: {labels: {app: meshed}}
      spec:
        initContainers:
        - name: proxy
          image: 'registry.example.com/orchard/proxy:1.4'
          resources: {limits: {cpu: 600m}}
          restartPolicy: Always
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {limits: {cpu: '1'}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: migrated, namespace: shop}
  spec:
    selector: {matchLabels: {app: migrated}}
    template:
      metadata: {labels: {app: migrated}}
      spec:
        initContainers:
        - {name: migrate, image: 'registry.example.com/orchard/migrate:1.4', resources: {limits: {cpu: 600m}}}
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {limits: {cpu: '1'}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: unbounded, namespace: shop}
  spec:
    selector: {matchLabels: {app: unbounded}}
    template:
      metadata: {labels: {app: unbounded}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
expect:
  exit: 1
  results:
  - severity: error
    code: out-of-range
    resource: Deployment/meshed
    field: spec.template.spec
    mentions: [sizes, cpu, 1500m]
  - severity: error
    code: out-of-range
    resource: Deployment/unbounded
    field: spec.template.spec
    mentions: [sizes, cpu, 1500m]
