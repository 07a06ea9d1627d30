about: A pod must not contradict its PriorityClass or RuntimeClass, and a Namespace's level must be one of the three.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: lab, labels: {pod-security.kubernetes.io/enforce: Restricted}}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: urgent}
  value: 1000
- apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata: {name: sandbox}
  handler: runsc
  scheduling: {nodeSelector: {example.com/pool: sandbox}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: polite, namespace: shop}
  spec:
    selector: {matchLabels: {app: polite}}
    template:
      metadata: {labels: {app: polite}}
      spec:
        priorityClassName: urgent
        preemptionPolicy: Never
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: misplaced, namespace: shop}
  spec:
    selector: {matchLabels: {app: misplaced}}
    template:
      metadata: {labels: {app: misplaced}}
      spec:
        runtimeClassName: sandbox
        nodeSelector: {example.com/pool: general}
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        priorityClassName: urgent
        priority: 1000
        runtimeClassName: sandbox
        nodeSelector: {example.com/disk: ssd}
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
expect:
  exit: 1
  results:
  - severity: error
    code: invalid-label
    resource: Namespace/lab
    mentions: [pod-security.kubernetes.io/enforce, Restricted]
  - severity: error
    code: class-conflict
    resource: Deployment/polite
    field: spec.template.spec.preemptionPolicy
    mentions: [urgent]
  - severity: error
    code: class-conflict
    resource: Deployment/misplaced
    field: spec.template.spec.nodeSelector
    mentions: [sandbox, example.com/pool]
