about: Where a destination's server is not known, a rule on servers is taken to allow it.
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
      project: shop
      destination: {name: prod, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
  argocd/project.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: AppProject
    metadata: {name: shop, namespace: argocd}
    spec:
      sourceRepos: ['*']
      destinations: [{server: 'https://dev.example.com', namespace: shop}]
run: [check]
expect: {exit: 0, findings: []}
then:
  - files:
      argocd/prod.yaml: |
        apiVersion: v1
        kind: Secret
        metadata:
          name: prod
          namespace: argocd
          labels: {argocd.argoproj.io/secret-type: cluster, stage: prod}
        stringData: {name: prod, server: 'https://prod.example.com'}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: forbidden-by-project, file: argocd/web.yaml, line: 6, mentions: [prod]}
  - files:
      argocd/prod.yaml: |
        apiVersion: v1
        kind: Secret
        metadata:
          name: prod
          namespace: argocd
          labels: {argocd.argoproj.io/secret-type: cluster, stage: prod}
        stringData: {name: prod, server: 'https://prod.example.com', project: shop}
    run: [check]
    expect: {exit: 0, findings: []}
