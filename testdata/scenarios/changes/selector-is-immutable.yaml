about: A deployed workload's selector cannot change.
origin: ran kube-apiserver 1.34
needs: [git]
committed:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  app.yaml: |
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
files:
  app.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web, tier: front}
      template:
        metadata:
          labels: {app: web, tier: front}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, file: app.yaml, mentions: [selector]}
