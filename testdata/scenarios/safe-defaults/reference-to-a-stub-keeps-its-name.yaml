about: A stub stands for a resource that no overlay renames, so printed references to it keep the real name.
origin: ran kustomize 5.8.1
needs: [kustomize]
files:
  base/web.yaml: |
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
              envFrom: [{secretRef: {name: db-login}}]
  base/stub.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: db-login
      namespace: shop
      annotations: {config.kubernetes.io/local-config: "true"}
  base/kustomization.yaml: |
    resources: [web.yaml, stub.yaml]
  prod/kustomization.yaml: |
    namePrefix: prod-
    resources: [../base]
run: [render, --stdout, prod]
expect:
  exit: 0
  stdout: {has: ['name: db-login'], lacks: [prod-db-login]}
