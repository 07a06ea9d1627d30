about: One folder is a package for each Flux Kustomization that names it, each with its own patches and components.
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
      path: ./apps/web
      targetNamespace: shop
      components: [../../components/cache]
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: orchard
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps/web
      targetNamespace: orchard
      patches:
        - target: {kind: Deployment}
          patch: |
            - {op: replace, path: /spec/replicas, value: 7}
  apps/web/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - web.yaml
  apps/web/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: web
              image: example.com/web:1
  components/cache/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    resources:
      - cache.yaml
  components/cache/cache.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cache-settings
    data:
      colour: blue
run: [check]
expect:
  exit: 0
  findings: []
then:
  - run: [render, --stdout, --select, Kustomization/flux-system/shop]
    expect:
      exit: 0
      findings: []
      stdout:
        has: ["replicas: 2", "name: cache-settings", "namespace: shop"]
        lacks: ["namespace: orchard"]
  - run: [render, --stdout, --select, Kustomization/flux-system/orchard]
    expect:
      exit: 0
      findings: []
      stdout:
        has: ["replicas: 7", "namespace: orchard"]
        lacks: [cache-settings, "namespace: shop"]
