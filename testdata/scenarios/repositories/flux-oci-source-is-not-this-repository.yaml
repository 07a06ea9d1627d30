about: An OCI source is not this repository, though its deployer's path is the root, which always exists.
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
    kind: OCIRepository
    metadata:
      name: operator
      namespace: flux-system
    spec:
      interval: 1h
      url: oci://registry.example.com/operator
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: operator
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: OCIRepository, name: operator}
      path: ./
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
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning}
