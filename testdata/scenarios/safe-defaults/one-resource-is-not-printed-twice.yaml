about: Printed manifests never hold two different forms of one resource, of which the last would win.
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
  base/kustomization.yaml: |
    resources: [web.yaml]
  prod/kustomization.yaml: |
    resources: [../base]
    replicas: [{name: web, count: 9}]
  test/kustomization.yaml: |
    resources: [../base]
    replicas: [{name: web, count: 1}]
run: [render, --stdout, '.']
expect:
  exit: 1
  findings:
    - {severity: error, mentions: [web]}
  stdout: {lacks: [replicas]}
