about: A projected binding that stays in a plain folder will be applied and projected again, so a render in place says so.
files:
  app/web.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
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
    kind: Secret
    metadata:
      name: orders-login
      namespace: shop
    stringData: {type: postgresql, host: db.example.com, replica: db2.example.com, password: made-up}
  app/binding.yaml: |
    apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: orders
      namespace: shop
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: PGHOST, key: host}
run: [render, app]
expect:
  exit: 0
  findings:
    - {severity: warning, file: app/binding.yaml, mentions: [orders]}
  files:
    app/web.yaml: {has: [PGHOST]}
    app/binding.yaml: {}
