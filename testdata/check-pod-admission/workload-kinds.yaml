about: The templates of every kind of workload get defaults.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Container, defaultRequest: {cpu: 100m}}]}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: pool, namespace: shop}
  spec:
    selector: {matchLabels: {app: pool}}
    template:
      metadata: {labels: {app: pool}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: v1
  kind: ReplicationController
  metadata: {name: legacy, namespace: shop}
  spec:
    selector: {app: legacy}
    template:
      metadata: {labels: {app: legacy}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: nightly, namespace: shop}
  spec:
    schedule: 5 4 * * *
    jobTemplate:
      spec:
        template:
          spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: seed, namespace: shop}
  spec:
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: probe, namespace: shop}
  spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
expect:
  exit: 0
  results:
  - severity: info
    code: gets-defaults
    resource: StatefulSet/db
    mentions: [app, 100m]
  - severity: info
    code: gets-defaults
    resource: DaemonSet/agent
    mentions: [app, 100m]
  - severity: info
    code: gets-defaults
    resource: ReplicaSet/pool
    mentions: [app, 100m]
  - severity: info
    code: gets-defaults
    resource: ReplicationController/legacy
    mentions: [app, 100m]
  - severity: info
    code: gets-defaults
    resource: CronJob/nightly
    mentions: [app, 100m]
