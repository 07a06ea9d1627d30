about: A kustomization's `helmCharts` need `--enable-helm` in argocd-cm, if that is in view.
needs: [git, kustomize, helm]
files:
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
  apps/web/kustomization.yaml: |
    helmCharts: [{name: note}]
  apps/web/charts/note/Chart.yaml: |
    apiVersion: v2
    name: note
    version: 1.0.0
  apps/web/charts/note/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}
    data:
      values: {{ toJson .Values | replace "\"" "" | quote }}
run: [check]
expect: {exit: 0, findings: []}
then:
  - files:
      argocd/settings.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: argocd-cm, namespace: argocd}
        data:
          timeout.reconciliation: 180s
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: kustomize-failed, file: apps/web/kustomization.yaml, line: 1, mentions: [--enable-helm]}
