about: A source that only another cluster defines is not taken for this repository, so its path is not missing.
needs: [kustomize]
files:
  cluster/all.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: team, namespace: flux-system}
    spec: {interval: 1m, url: 'https://git.example.com/team'}
  old/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec: {interval: 1m, prune: true, path: ./deploy, sourceRef: {kind: GitRepository, name: team}}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-source, file: old/shop.yaml}
    - {severity: warning, code: missing-target, file: old/shop.yaml}
