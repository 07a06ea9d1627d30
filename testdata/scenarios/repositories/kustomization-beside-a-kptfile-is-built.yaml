about: A kustomization in a kpt package is built, and its patch is not printed as a resource.
origin: ran kustomize 5.8.1
needs: [kustomize]
files:
  app/Kptfile: |
    apiVersion: kpt.dev/v1
    kind: Kptfile
    metadata:
      name: app
      annotations: {config.kubernetes.io/local-config: "true"}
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
  app/scale.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {replicas: 5}
  app/kustomization.yaml: |
    resources: [web.yaml]
    namePrefix: prod-
    patches: [{path: scale.yaml}]
run: [render, --stdout, app]
expect:
  exit: 0
  stdout: {has: [prod-web, 'replicas: 5'], lacks: ['name: web']}
