about: A kpt package is not a plain folder, so it is rendered in place with its stubs.
files:
  app/Kptfile: |
    apiVersion: kpt.dev/v1
    kind: Kptfile
    metadata:
      name: app
      annotations: {config.kubernetes.io/local-config: "true"}
  app/tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: orchard
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      owners:
        - {kind: Group, name: orchard-admins}
      serviceOptions:
        additionalMetadata:
          labels: {cost-center: fruit}
  app/web.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: orchard}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: shop
    spec:
      selector: {app: web}
      ports:
        - {name: http, port: 80}
run: [render, app]
expect:
  exit: 0
  files:
    app/web.yaml: {has: ['cost-center: fruit']}
