about: Applications that each make another are followed only to a limit.
needs: [git, helm]
files:
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: loop
  loop/Chart.yaml: |
    apiVersion: v2
    name: loop
    version: 1.0.0
  loop/templates/all.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: "{{ .Release.Name }}a", namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: loop
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: too-many-packages}
