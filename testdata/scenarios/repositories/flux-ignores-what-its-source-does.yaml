about: Flux lacks what .sourceignore and its source list, and any pattern turns its defaults off.
needs: [kustomize]
files:
  cluster/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps
  apps/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {colour: blue}
  apps/.sops.yaml: |
    creation_rules: []
run: [check]
expect:
  exit: 0
then:
  - files:
      .sourceignore: |
        values.yaml
      apps/values.yaml: |
        replicas: 2
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: kustomize-failed, file: apps/.sops.yaml}
  - files:
      cluster/source.yaml: |
        apiVersion: source.toolkit.fluxcd.io/v1
        kind: GitRepository
        metadata: {name: flux-system, namespace: flux-system}
        spec: {interval: 1m, url: 'https://git.example.com/fleet', ref: {branch: main}, ignore: '.sops.yaml'}
    run: [check]
    expect:
      exit: 0
  - files:
      apps/kustomization.yaml: |
        resources: [settings.yaml]
        configMapGenerator: [{name: a, files: [values.yaml]}]
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: kustomize-failed, file: apps/kustomization.yaml, mentions: [.sourceignore]}
