about: An Application's repository must match its AppProject, in which `*` stays within a segment and `!` denies.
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
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
  argocd/project.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: AppProject
    metadata: {name: shop, namespace: argocd}
    spec:
      sourceRepos: ['https://*']
      destinations: [{server: '*', namespace: shop}]
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: forbidden-by-project, file: argocd/web.yaml, line: 8, mentions: [sourceRepos]}
then:
  - files:
      argocd/project.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: AppProject
        metadata: {name: shop, namespace: argocd}
        spec:
          sourceRepos: ['https://GIT.example.com/orchard']
          destinations: [{server: '*', namespace: shop}]
    run: [check]
    expect: {exit: 0, findings: []}
  - files:
      argocd/project.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: AppProject
        metadata: {name: shop, namespace: argocd}
        spec:
          sourceRepos: ['*', '!https://git.example.com/**']
          destinations: [{server: '*', namespace: shop}]
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: forbidden-by-project, file: argocd/web.yaml, line: 8, mentions: [sourceRepos]}
