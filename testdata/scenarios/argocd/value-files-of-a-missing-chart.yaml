about: The value files of a chart that is not at hand must exist all the same, and so must the source that they refer to.
files:
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
  apps/cart/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: cart}
    data: {colour: blue}
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      sources:
        - {repoURL: 'https://charts.example.com', chart: agent, targetRevision: 1.0.0, helm: {valueFiles: [$own/prod.yaml]}}
        - {repoURL: 'https://git.example.com/orchard.git', ref: own, path: apps/web}
        - {repoURL: 'https://git.example.com/orchard.git', path: apps/cart}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: warning, code: unread-chart}
    - {severity: error, code: missing-path, file: argocd/web.yaml, line: 8, mentions: [prod.yaml]}
then:
  - files:
      argocd/web.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: web, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          sources:
            - {repoURL: 'https://charts.example.com', chart: agent, targetRevision: 1.0.0, helm: {valueFiles: [$onw/prod.yaml]}}
            - {repoURL: 'https://git.example.com/orchard.git', ref: own, path: apps/web}
            - {repoURL: 'https://git.example.com/orchard.git', path: apps/cart}
      prod.yaml: |
        a: b
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: warning, code: unread-chart}
        - {severity: error, code: invalid-application, file: argocd/web.yaml, line: 8, mentions: [ref]}
  - files:
      argocd/web.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: web, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          sources:
            - {repoURL: 'https://charts.example.com', chart: agent, targetRevision: 1.0.0, helm: {valueFiles: [$own/prod.yaml]}}
            - {repoURL: 'https://git.example.com/orchard.git', ref: own, path: apps/web}
            - {repoURL: 'https://git.example.com/orchard.git', path: apps/cart}
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unread-chart}
