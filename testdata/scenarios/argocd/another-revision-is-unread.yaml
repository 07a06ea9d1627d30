about: A source that follows another branch or tag than the others is unread.
files:
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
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
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: second, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: other, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/new
        targetRevision: next
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-source, file: argocd/web.yaml, line: 28, mentions: [branch]}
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
            path: apps/web
            targetRevision: production
    run: [list, --format, json]
    expect: {exit: 0, stdout: {has: ["\"resources\": 1"], lacks: [branch]}}
