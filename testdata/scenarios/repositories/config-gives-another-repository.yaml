about: The config's `repositories` gives the folder of another source, whatever the scheme of its URL.
needs: [kustomize]
files:
  cluster/all.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./cluster
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: team, namespace: flux-system}
    spec: {interval: 1m, url: 'https://git.example.com/team', ref: {branch: main}}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: team}
      path: ./deploy
  .team/deploy/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: of-team, namespace: shop}
    data: {colour: blue}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-source, file: cluster/all.yaml}
then:
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        metadata: {name: preadmit}
        spec: {repositories: {'git@git.example.com:team.git': .team}}
    run: [render, --stdout, --select, '*/shop']
    expect:
      exit: 0
      stdout: {has: [of-team]}
