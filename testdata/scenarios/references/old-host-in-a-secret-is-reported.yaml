about: A Secret that holds a renamed Service's host is reported by its key, and its value is not shown.
files:
  app/db.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: db
      namespace: shop
    spec:
      selector: {app: db}
      ports: [{port: 5432}]
  app/login.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: login
      namespace: shop
    stringData:
      url: postgres://shop:made-up@db.shop.svc:5432/orders
run: [rename, Service, db, orders-db, app]
expect:
  exit: 0
  findings:
    - {severity: warning, file: app/login.yaml, mentions: [url]}
  stderr: {lacks: [made-up]}
  files:
    app/db.yaml: {has: [orders-db]}
