about: A kustomization that asks for origin annotations gets them in its printed build.
origin: ran kustomize 5.8.1
needs: [kustomize]
files:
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
  app/kustomization.yaml: |
    resources: [web.yaml]
    buildMetadata: [originAnnotations]
run: [render, --stdout, app]
expect:
  exit: 0
  stdout: {has: [config.kubernetes.io/origin, 'path: web.yaml']}
