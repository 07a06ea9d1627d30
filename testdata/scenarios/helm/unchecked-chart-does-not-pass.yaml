about: A chart that no deployer names is checked with its default values.
needs: [git, helm]
files:
  chart/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 0.1.0
  chart/templates/web.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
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
              securityContext: {privileged: true}
  orchard.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: orchard
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: chart/templates/web.yaml, mentions: [privileged]}
