about: Every pod fits the quota, but not all the replicas together, once the defaults are counted.
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Container, defaultRequest: {cpu: 250m}}]}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: budget, namespace: shop}
  spec: {hard: {requests.cpu: '2', pods: '20', requests.storage: 25Gi}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: app, image: 'registry.example.com/orchard/app:1.4'}
        - {name: metrics, image: 'registry.example.com/orchard/metrics:1.4'}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    replicas: 3
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
    volumeClaimTemplates:
    - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}
expect:
  exit: 0
  results:
  - severity: warning
    code: over-quota
    resource: ResourceQuota/budget
    mentions: [requests.cpu, requests.storage]
  - severity: info
    code: gets-defaults
    resource: Deployment/web
    mentions: [app, 250m, metrics]
  - severity: info
    code: gets-defaults
    resource: StatefulSet/db
    mentions: [app, 250m]
