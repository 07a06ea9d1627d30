about: A release's name, namespace and parameters never become flags or commands.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}
    data:
      values: {{ toJson .Values | replace "\"" "" | quote }}
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: charts/web
        helm: {releaseName: --version}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: helm-failed, file: argocd/web.yaml, mentions: [release name]}
then:
  - files:
      argocd/web.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: web, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: charts/web
            helm:
              namespace: --help
              parameters: [{name: --post-renderer, value: "$$(touch made),b=c; `touch made`"}]
    run: [render, --stdout, --select, Application/argocd/web]
    expect: {exit: 0, stdout: {has: ["--post-renderer:$(touch made),b=c; `touch made`"]}}
