about: A source's `chart` is built if a `charts` folder has it, with value files of this repository.
needs: [git, helm]
files:
  values/prod.yaml: |
    debug: true
  argocd/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      sources:
        - {repoURL: 'https://charts.example.com', chart: agent, targetRevision: 1.*, helm: {valueFiles: [$own/values/prod.yaml]}}
        - {repoURL: 'https://git.example.com/orchard.git', ref: own}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-chart, file: argocd/web.yaml, line: 8, mentions: [agent]}
then:
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {charts: [pulled]}
      pulled/agent/Chart.yaml: |
        apiVersion: v2
        name: agent
        version: 1.0.0
      pulled/agent/templates/all.yaml: |
        apiVersion: v1
        kind: Pod
        metadata:
          name: web
        spec:
          containers: [{name: web, image: example.com/web}]
          hostPID: {{ .Values.debug }}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: pod-security, file: values/prod.yaml, line: 1}
