about: A resource's namespace refers to its Namespace, and follows a rename.
files:
  app/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  app/web.yaml: |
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
run: [rename, Namespace, shop, store, app]
expect:
  exit: 0
  files:
    app/namespace.yaml: {has: ['name: store']}
    app/web.yaml: {has: ['namespace: store']}
