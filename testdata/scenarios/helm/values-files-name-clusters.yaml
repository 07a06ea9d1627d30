about: A chart that no deployer reaches is built with each `values-NAME.yaml`, and its deployers are followed.
needs: [git, helm]
files:
  fleet/Chart.yaml: |
    apiVersion: v2
    name: fleet
    version: 1.0.0
  fleet/templates/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: web
        helm: {valueFiles: ["values-{{ .Values.stage }}.yaml"]}
  fleet/values-prod.yaml: |
    stage: prod
  fleet/values-dev.yaml: |
    stage: dev
  web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  web/templates/all.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers: [{name: web, image: example.com/web}]
      hostPID: {{ .Values.debug }}
  web/values-prod.yaml: |
    debug: false
  web/values-dev.yaml: |
    debug: true
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: web/values-dev.yaml, line: 1}
then:
  - run: [check, --select, prod]
    expect: {exit: 0, findings: []}
  - run: [list, --format, json]
    expect:
      exit: 0
      stdout:
        has: ["\"cluster\": \"dev\"", "\"cluster\": \"prod\"", Application/argocd/web]
        lacks: ["\"package\": \"web\""]
