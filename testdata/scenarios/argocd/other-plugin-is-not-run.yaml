about: An Application with a plugin is read as what its path holds, with a warning.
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
        plugin: {name: vault}
  apps/web/a.yaml: |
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
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: apps/web/a.yaml}
    - {severity: warning, code: unbuilt-kustomization, file: argocd/web.yaml, line: 10, mentions: [vault]}
