about: The package fits its quota, with no room to roll one Deployment, to scale another to its maximum, or to run a job.
items:
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: budget, namespace: shop}
  spec: {hard: {requests.cpu: '4'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: '1'}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: shop}
  spec:
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 250m}}}]
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: api, namespace: shop}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}, minReplicas: 4, maxReplicas: 8}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: batch, namespace: shop}
  spec:
    strategy: {type: Recreate}
    selector: {matchLabels: {app: batch}}
    template:
      metadata: {labels: {app: batch}}
      spec:
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 600m}}}]
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop}
  spec:
    schedule: 5 4 * * *
    jobTemplate:
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
            - {name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 500m}}}
expect:
  exit: 0
  results:
  - severity: warning
    code: no-room-to-roll
    resource: Deployment/web
    mentions: [budget, requests.cpu, maxUnavailable]
  - severity: warning
    code: no-room-to-scale
    resource: Deployment/api
    mentions: [budget, requests.cpu, maxReplicas]
  - severity: warning
    code: no-room-to-run
    resource: CronJob/report
    mentions: [budget, requests.cpu]
