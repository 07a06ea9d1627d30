about: A rename is a deletion, and only a mark that the base had stops the old claim from being pruned.
needs: [git, kustomize]
committed:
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
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./shop
      sourceRef: {kind: GitRepository, name: flux-system}
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/claims.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: uploads
      namespace: shop
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: invoices
      namespace: shop
      annotations:
        kustomize.toolkit.fluxcd.io/prune: disabled
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
files:
  shop/claims.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: pictures
      namespace: shop
      annotations:
        kustomize.toolkit.fluxcd.io/prune: disabled
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: bills
      namespace: shop
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, mentions: [uploads]}
