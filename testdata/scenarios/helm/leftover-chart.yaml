about: With its default values, a chart that fails is unread, its Applications are not followed, and a library is no package.
needs: [git, helm]
files:
  web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  web/templates/all.yaml: |
    {{ required "a host is needed" .Values.host }}
  fleet/Chart.yaml: |
    apiVersion: v2
    name: fleet
    version: 1.0.0
  fleet/templates/all.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: absent
  common/Chart.yaml: |
    apiVersion: v2
    name: common
    version: 1.0.0
    type: library
  common/templates/all.yaml: ""
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-chart, file: web/Chart.yaml, mentions: [a host is needed]}
then:
  - run: [list, --format, json]
    expect: {exit: 0, stdout: {has: ["\"package\": \"fleet\""], lacks: [Application/, common]}}
