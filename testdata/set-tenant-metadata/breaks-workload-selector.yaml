about: A pod label that takes a template out of its own workload's selector is an error.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: oil
  spec:
    owners:
    - kind: Group
      name: oil-admins
    podOptions:
      additionalMetadata:
        labels:
          team: oil
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: oil-prod
  spec:
    selector:
      matchLabels:
        app: web
        team: shop
    template:
      metadata:
        labels:
          app: web
          team: shop
      spec:
        containers:
        - name: app
          image: registry.example.com/app:1.4
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: oil-prod
  spec:
    selector:
      matchLabels:
        app: db
      matchExpressions:
      - key: team
        operator: DoesNotExist
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - name: app
          image: registry.example.com/app:1.4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: oil-prod
  spec:
    selector:
      matchExpressions:
      - key: team
        operator: In
        values:
        - shop
        - oil
    template:
      metadata:
        labels:
          team: shop
      spec:
        containers:
        - name: app
          image: registry.example.com/app:1.4
expect:
  exit: 1
  results:
  - severity: error
    resource: Deployment/web
    code: broken-selector
    mentions:
    - team
    - oil
  - severity: error
    resource: StatefulSet/db
    code: broken-selector
    mentions:
    - team
    - oil
