about: A package that exceeds a quota is told so when the quota is context.
files:
  app/all.yaml: |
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
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
      namespace: shop
    spec:
      selector:
        matchLabels: {app: api}
      template:
        metadata:
          labels: {app: api}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/api:1.4
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: mail
      namespace: shop
    spec:
      selector:
        matchLabels: {app: mail}
      template:
        metadata:
          labels: {app: mail}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/mail:1.4
  platform/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: caps
      namespace: shop
    spec:
      hard: {pods: "2"}
run: [check, app, --context, platform]
expect:
  exit: 0
  findings:
    - {severity: warning, file: app/all.yaml, mentions: [caps]}
