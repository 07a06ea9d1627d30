about: A quota holds only for the pods in its scopes. A Job's own deadline does not make its pods terminating.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: no-freeloaders, namespace: shop}
  spec: {hard: {pods: '0'}, scopes: [BestEffort]}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: short-lived, namespace: shop}
  spec: {hard: {limits.cpu: '4'}, scopes: [Terminating]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: bare, namespace: shop}
  spec:
    selector: {matchLabels: {app: bare}}
    template:
      metadata: {labels: {app: bare}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: timed-job, namespace: shop}
  spec:
    activeDeadlineSeconds: 600
    template:
      spec:
        restartPolicy: Never
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 100m}}}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: timed-pod, namespace: shop}
  spec:
    template:
      spec:
        restartPolicy: Never
        activeDeadlineSeconds: 600
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 100m}}}]
expect:
  exit: 1
  results:
  - severity: error
    code: exceeds-quota
    resource: Deployment/bare
    field: spec.template.spec
    mentions: [no-freeloaders, pods]
  - severity: error
    code: quota-needs-value
    resource: Job/timed-pod
    field: spec.template.spec.containers[0].resources
    mentions: [short-lived, app, limits.cpu]
