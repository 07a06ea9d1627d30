about: Manifests below a kustomization that no kustomization lists are not passed over in silence.
needs: [kustomize]
files:
  kustomization.yaml: |
    resources: [namespace.yaml]
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  apps/web.yaml: |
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
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: apps/web.yaml}
