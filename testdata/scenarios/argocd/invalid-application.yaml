about: An Application needs one destination, a source with a path, and one tool.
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
      destination: {name: in-cluster, server: "https://kubernetes.default.svc"}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: invalid-application, file: argocd/web.yaml, line: 6}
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
            targetRevision: HEAD
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: invalid-application, file: argocd/web.yaml, line: 7, mentions: [path]}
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
            helm: {releaseName: a}
            directory: {recurse: true}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: invalid-application, file: argocd/web.yaml, line: 7, mentions: [helm and directory]}
