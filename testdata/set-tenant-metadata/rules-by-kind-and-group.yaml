about: An entry with no groups means core v1. One for Pod goes on pod templates, and a star does not reach the Namespace.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - enforce:
        metadata:
        - apiGroups: [apps]
          kinds: [Deployment]
          annotations:
            owner: {managed: oil-admins}
        - kinds: [Pod]
          labels:
            cost: {managed: oil}
        - kinds: ['*']
          labels:
            tier: {default: bronze}
        - kinds: [Deploy*]
          labels:
            never: {default: core-only}
        - apiGroups: [batch/v2*]
          kinds: [Job]
          labels:
            never: {default: other-version}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: oil-prod}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'example.com/web:1'}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: oil-prod}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: oil-prod}
  spec:
    template:
      spec:
        containers:
        - {name: app, image: 'example.com/load:1'}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: oil-prod
      annotations: {owner: oil-admins}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web, cost: oil, tier: bronze}
        spec:
          containers:
          - {name: app, image: 'example.com/web:1'}
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: oil-prod
      labels: {tier: bronze}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: load, namespace: oil-prod}
    spec:
      template:
        spec:
          containers:
          - {name: app, image: 'example.com/load:1'}
        metadata:
          labels: {cost: oil, tier: bronze}
