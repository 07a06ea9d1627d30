about: Variables may come from a package that is built later, and may decide the path of another.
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
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: tenants, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./tenants
      postBuild: {substituteFrom: [{kind: ConfigMap, name: stage}]}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: infra, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./infra
      postBuild: {substituteFrom: [{kind: Secret, name: absent}]}
  infra/stage.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: stage, namespace: flux-system}
    data: {STAGE: prod}
  tenants/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps/${STAGE}
  apps/prod/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: of-prod, namespace: shop}
    data: {colour: blue}
run: [render, --stdout, --select, '*/shop']
expect:
  exit: 0
  stdout: {has: [of-prod]}
