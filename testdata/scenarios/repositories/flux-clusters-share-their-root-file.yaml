about: Each Kustomization that applies itself starts a cluster, whatever file holds it, and its source is this repository.
needs: [kustomize]
files:
  clusters/prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - ../../fleet
    patches:
      - target: {kind: Kustomization, name: flux-system}
        patch: |
          - {op: add, path: /spec/path, value: ./clusters/prod}
          - {op: add, path: /spec/postBuild, value: {substitute: {STAGE: prod}}}
  clusters/staging/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - ../../fleet
    patches:
      - target: {kind: Kustomization, name: flux-system}
        patch: |
          - {op: add, path: /spec/path, value: ./clusters/staging}
          - {op: add, path: /spec/postBuild, value: {substitute: {STAGE: staging}}}
  fleet/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - fleet.yaml
  fleet/fleet.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: fleet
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
      sourceRef: {kind: GitRepository, name: fleet}
      path: ./clusters/unset
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: fleet}
      path: ./apps/${STAGE}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: cart
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: fleet}
      path: ./cart/${STAGE}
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
  cart/prod/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cart
      namespace: shop
    data:
      colour: blue
  cart/staging/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cart
      namespace: shop
    data:
      colour: blue
run: [check]
expect:
  exit: 0
  findings: []
then:
  - run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        has: ["6 packages of 2 clusters"]
