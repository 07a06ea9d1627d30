about: Manifests are not printed without a chart that the path holds and that cannot be rendered, since a sync would prune its resources.
origin: helm 4.2.0 refuses the chart
needs: [git, helm]
files:
  chart/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 0.1.0
    dependencies:
      - {name: cache, version: 1.0.0}
  chart/templates/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: orchard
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
  orchard.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: orchard
run: [render, --stdout, '.']
expect:
  exit: 1
  findings:
    - {severity: error}
  more: true
  stdout: {lacks: [orchard]}
