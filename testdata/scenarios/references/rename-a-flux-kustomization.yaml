about: Renaming a Flux Kustomization changes the dependencies on it, in the namespace that each build gives.
needs: [kustomize]
files:
  cluster/flux.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: flux-system
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/fleet.git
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
      path: ./cluster
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: deployers
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./deployers
      sourceRef: {kind: GitRepository, name: flux-system}
  deployers/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: flux-system
    resources: [first.yaml, second.yaml]
  deployers/first.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: platform
    spec:
      interval: 10m
      prune: false
      path: ./infra
      sourceRef: {kind: GitRepository, name: flux-system}
  deployers/second.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
    spec:
      interval: 10m
      prune: true
      path: ./shop
      sourceRef: {kind: GitRepository, name: flux-system}
      dependsOn:
        - {name: platform, namespace: flux-system}
  infra/prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: default
    data:
      apple: cheap
  shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: default
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
run: [rename, Kustomization, flux-system/platform, foundation]
expect:
  exit: 0
  files:
    deployers/first.yaml:
      has: ["name: foundation"]
      lacks: [platform]
    deployers/second.yaml:
      has: ["{name: foundation, namespace: flux-system}"]
      lacks: [platform]
