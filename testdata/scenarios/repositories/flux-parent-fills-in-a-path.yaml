about: A parent substitutes inside its child Kustomizations, so a child's path is judged only once its variables are filled in.
origin: ran flux 2.8.8
needs: [kustomize]
files:
  clusters/prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - flux-system.yaml
      - ../../fleet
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
      postBuild:
        substitute: {STAGE: prod}
  clusters/staging/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - flux-system.yaml
      - ../../fleet
  clusters/staging/flux-system.yaml: |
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
      path: ./clusters/staging
      postBuild:
        substitute: {STAGE: staging}
  fleet/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - shop.yaml
  fleet/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps/${STAGE}
  apps/prod/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
  apps/staging/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: green
run: [check]
expect:
  exit: 0
  findings: []
then:
  - files:
      apps/staging/values.yaml: |
        replicas: 2
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, file: apps/staging/values.yaml}
