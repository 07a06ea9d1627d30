about: A pod that alone is over a quota is refused. A RuntimeClass's overhead and extended resources count.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata: {name: sandbox}
  handler: runsc
  overhead: {podFixed: {cpu: 250m}}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: budget, namespace: shop}
  spec: {hard: {requests.cpu: '2', requests.example.com/gpu: '1'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: sandboxed, namespace: shop}
  spec:
    selector: {matchLabels: {app: sandboxed}}
    template:
      metadata: {labels: {app: sandboxed}}
      spec:
        runtimeClassName: sandbox
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 1800m}}}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: train, namespace: shop}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: app
          image: 'registry.example.com/orchard/app:1.4'
          resources: {limits: {cpu: '1', example.com/gpu: '2'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: plain, namespace: shop}
  spec:
    containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 1800m}}}]
expect:
  exit: 1
  results:
  - severity: error
    code: exceeds-quota
    resource: Deployment/sandboxed
    field: spec.template.spec
    mentions: [budget, requests.cpu]
  - severity: error
    code: exceeds-quota
    resource: Job/train
    field: spec.template.spec
    mentions: [budget, requests.example.com/gpu]
