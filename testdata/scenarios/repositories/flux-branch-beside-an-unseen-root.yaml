about: Where the root's source is not in view, a source that follows an unusual branch is unread.
needs: [kustomize]
files:
  cluster/all.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: infra, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./infra
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: team, namespace: flux-system}
    spec: {interval: 1m, url: 'https://git.example.com/fleet', ref: {branch: team}}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: team}
      path: ./infra
  infra/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {colour: blue}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-source, file: cluster/all.yaml, mentions: [branch]}
