about: A selector, a claim template and a Job's template cannot change. Spelling out a default changes nothing.
base:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: same, namespace: shop}
  spec:
    volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    selector: {matchLabels: {app: same}}
    template:
      metadata: {labels: {app: same}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate, namespace: shop}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: wider, namespace: shop}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: queued, namespace: shop}
  spec:
    suspend: true
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: longer, namespace: shop}
  spec:
    completions: 2
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web, tier: front}}
    template:
      metadata: {labels: {app: web, tier: front}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: same, namespace: shop}
  spec:
    volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
    podManagementPolicy: OrderedReady
    replicas: 3
    selector: {matchLabels: {app: same}}
    template:
      metadata: {labels: {app: same}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate, namespace: shop}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:2'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: wider, namespace: shop}
  spec:
    parallelism: 3
    template:
      spec: {restartPolicy: Never, dnsPolicy: ClusterFirst, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: queued, namespace: shop}
  spec:
    template:
      spec: {restartPolicy: Never, nodeSelector: {pool: spot}, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: longer, namespace: shop}
  spec:
    completions: 3
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Deployment/web, code: immutable-field, field: 'spec.selector.matchLabels.tier'}
  - {severity: error, resource: StatefulSet/db, code: immutable-field}
  - {severity: error, resource: Job/migrate, code: immutable-field, field: 'spec.template.spec.containers[0].image'}
  - {severity: error, resource: Job/longer, code: immutable-field, field: 'spec.completions'}
