about: A pod label that takes pods out of a Service's selector is written, with a warning.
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
- apiVersion: v1
  kind: Namespace
  metadata:
    name: monitoring
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: oil-prod
  spec:
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
          team: shop
      spec:
        containers:
        - name: app
          image: registry.example.com/app:1.4
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
  spec:
    selector:
      app: web
      team: shop
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: web-all
    namespace: oil-prod
  spec:
    selector:
      app: web
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: other
    namespace: monitoring
  spec:
    selector:
      team: shop
    ports:
    - port: 80
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: oil-prod
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
            team: oil
        spec:
          containers:
          - name: app
            image: registry.example.com/app:1.4
  results:
  - severity: warning
    resource: Service/web
    code: service-loses-pods
    mentions:
    - team
    - oil
