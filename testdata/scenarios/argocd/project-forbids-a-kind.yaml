about: An AppProject allows no cluster-scoped kind that it does not list, and no resource in another namespace.
files:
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
      sourceRepos: ['*']
      destinations: [{server: '*', namespace: shop}]
  apps/web/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: kube-system}
    data: {colour: blue}
    ---
    apiVersion: example.com/v1
    kind: Crate
    metadata: {name: of-unknown-scope}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: forbidden-by-project, file: apps/web/a.yaml, line: 2, mentions: [Namespace]}
    - {severity: error, code: forbidden-by-project, file: apps/web/a.yaml, line: 9, mentions: [kube-system]}
then:
  - run: [check, --select, Application/argocd/web]
    expect:
      exit: 1
      findings:
        - {severity: error, code: forbidden-by-project, file: apps/web/a.yaml}
  - files:
      argocd/project.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: AppProject
        metadata: {name: shop, namespace: argocd, labels: {tier: team}}
        spec:
          sourceRepos: ['*']
          destinations: [{server: '*', namespace: shop}]
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: AppProject
        metadata: {name: shared, namespace: argocd}
        spec:
          clusterResourceWhitelist: [{group: '', kind: Namespace}]
          destinations: [{server: '*', namespace: kube-*}]
        ---
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: argocd-cm, namespace: argocd}
        data:
          globalProjects: '[{projectName: shared, labelSelector: {matchLabels: {tier: team}}}]'
    run: [check]
    expect: {exit: 0, findings: []}
