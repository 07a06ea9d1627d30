about: A path that is missing here is only unread where its source follows another branch than the cluster's own source.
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
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: team
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/orchard.git
      ref: {branch: team}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: team
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: team}
      path: ./production
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: team-base
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: team}
      path: ./apps
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: team-tools
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: team}
      path: ./tools
  apps/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
  tools/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: tools
      namespace: shop
    data:
      colour: blue
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning}
