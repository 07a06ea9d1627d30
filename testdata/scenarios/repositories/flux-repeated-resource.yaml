about: A resource that two files of a Flux folder define is an error at the second.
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
  apps/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {colour: blue}
  apps/b/c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {colour: blue}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: kustomize-failed, file: apps/b/c.yaml, mentions: [twice]}
