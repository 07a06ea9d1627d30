about: With refusals set to warning the run passes. A custom resource is checked too.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: CheckPodAdmission
  metadata: {name: config}
  spec: {refusals: warning}
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Container, default: {cpu: 500m, memory: 512Mi}, defaultRequest: {cpu: 100m, memory: 128Mi}}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', resources: {requests: {cpu: 700m}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: debug, namespace: shop}
  spec:
    selector: {matchLabels: {app: debug}}
    template:
      metadata: {labels: {app: debug}}
      spec: {hostPID: true, containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: canary, namespace: shop}
  spec:
    selector: {matchLabels: {app: canary}}
    template:
      metadata: {labels: {app: canary}}
      spec: {hostIPC: true, containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
expect:
  exit: 0
  results:
  - severity: warning
    code: default-conflict
    resource: Deployment/web
    field: spec.template.spec.containers[0].resources
    mentions: [app, cpu, 700m, 500m]
  - severity: warning
    code: pod-security
    resource: Deployment/debug
    field: spec.template.spec.hostPID
    mentions: [hostNamespaces, baseline]
  - severity: warning
    code: pod-security
    resource: Rollout/canary
    field: spec.template.spec.hostIPC
    mentions: [hostNamespaces, baseline]
  - severity: info
    code: gets-defaults
    resource: Deployment/debug
    mentions: [app, 500m, 512Mi, 100m, 128Mi]
