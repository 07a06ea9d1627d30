about: A kustomization that kustomize builds is built, also where a prefix gives one resource the written name of another.
origin: ran kustomize 5.8.1
needs: [kustomize]
files:
  app/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: web
      namespace: shop
    data: {colour: green}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prod-web
      namespace: shop
    data: {colour: red}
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
              envFrom: [{configMapRef: {name: prod-web}}]
  app/kustomization.yaml: |
    namePrefix: prod-
    resources: [all.yaml]
run: [render, --stdout, app]
expect:
  exit: 0
  more: true
  stdout: {has: [prod-prod-web]}
