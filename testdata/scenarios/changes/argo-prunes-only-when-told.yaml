about: Argo CD deletes what leaves an Application that prunes, and all of one that an ApplicationSet no longer gives.
needs: [git]
committed:
  argocd/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: default}
      source:
        repoURL: https://git.example.com/fleet.git
        path: shop
      syncPolicy: {automated: {prune: true}}
  argocd/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: teams}
    spec:
      generators: [{list: {elements: [{team: east}, {team: west}]}}]
      template:
        metadata: {name: "{{team}}"}
        spec:
          project: default
          destination: {server: https://kubernetes.default.svc}
          source: {repoURL: https://git.example.com/fleet.git, path: "{{team}}"}
  east/a.yaml: |
    {apiVersion: v1, kind: Namespace, metadata: {name: east}}
  west/a.yaml: |
    {apiVersion: v1, kind: Namespace, metadata: {name: west}}
  shop/a.yaml: |
    {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  shop/b.yaml: |
    {apiVersion: v1, kind: Namespace, metadata: {name: offers}}
    ---
    {apiVersion: v1, kind: Namespace, metadata: {name: kept, annotations: {argocd.argoproj.io/sync-options: Prune=false}}}
files:
  shop/b.yaml: null
  argocd/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: teams}
    spec:
      generators: [{list: {elements: [{team: east}]}}]
      template:
        metadata: {name: "{{team}}"}
        spec:
          project: default
          destination: {server: https://kubernetes.default.svc}
          source: {repoURL: https://git.example.com/fleet.git, path: "{{team}}"}
  west/a.yaml: null
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: pruned-data, mentions: [offers]}
    - {severity: warning, code: pruned-data, mentions: [west]}
then:
  - files:
      argocd/app.yaml: null
      shop/a.yaml: null
    run: [check, --base, main]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: pruned-data, mentions: [west]}
