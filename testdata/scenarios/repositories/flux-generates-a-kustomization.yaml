about: Where a path has no kustomization, Flux takes every YAML file below it, builds a subfolder that has one, and reads no JSON.
origin: ran flux 2.8.8
needs: [kustomize]
files:
  clusters/prod/flux-system.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/orchard.git
      ref: {branch: main}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./clusters/prod
  clusters/prod/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps
  apps/top.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: top-settings
      namespace: shop
    data:
      colour: blue
  apps/a/b/deep.yml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: deep-settings
      namespace: shop
    data:
      colour: blue
  apps/cart/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - settings.yaml
    namePrefix: cart-
  apps/cart/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
  apps/extra.json: |
    {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "json-settings", "namespace": "shop"}}
run: [render, --stdout, --select, Kustomization/flux-system/shop]
expect:
  exit: 0
  findings: []
  stdout:
    has: ["name: top-settings", "name: deep-settings", "name: cart-settings"]
    lacks: [json-settings, "name: settings", GitRepository]
