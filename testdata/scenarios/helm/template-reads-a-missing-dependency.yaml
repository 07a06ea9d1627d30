about: An error is not certain in a template that reads the values of a dependency which is not at hand.
needs: [git, helm]
files:
  web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
    dependencies:
      - {name: cache, version: 1.0.0, repository: "https://charts.example.com"}
  web/templates/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers: [{name: web, image: example.com/web}]
      hostPID: true
  web/templates/cache.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
    spec:
      containers: [{name: web, image: example.com/web}]
      hostIPC: {{ not .Values.cache.isolated }}
run: [check, -n, shop]
expect:
  exit: 1
  findings:
    - {severity: warning, code: unread-chart}
    - {severity: error, code: pod-security, file: web/templates/all.yaml}
    - {severity: warning, code: pod-security, file: web/templates/cache.yaml}
