about: A rename follows a reference that states the namespace which a kustomization gives its target.
needs: [kustomize]
files:
  cluster/base.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: flux-system
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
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
    apiVersion: v1
    kind: Namespace
    metadata:
      name: system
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
      name: apps
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./apps
      sourceRef: {kind: GitRepository, name: flux-system}
  apps/system/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: system
    resources:
      - ks.yaml
  apps/system/ks.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: storage
    spec:
      interval: 10m
      prune: true
      path: ./disks
      sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}
  apps/shop/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: shop
    resources:
      - ks.yaml
  apps/shop/ks.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: web
    spec:
      interval: 10m
      prune: true
      path: ./web
      sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}
      dependsOn:
        - name: storage
          namespace: system
  web/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: web
      namespace: shop
    data:
      colour: blue
  apps/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [system, shop]
  disks/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: disks
      namespace: system
    data:
      colour: blue
run: [rename, Kustomization, storage, volumes, --as-files]
expect:
  exit: 0
  files:
    apps/system/ks.yaml: {has: ['name: volumes']}
    apps/shop/ks.yaml: {has: ['name: volumes'], lacks: ['name: storage']}
