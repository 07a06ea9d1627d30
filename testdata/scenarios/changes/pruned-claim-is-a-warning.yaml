about: Removing a claim gets a warning where its deployer prunes, while removing a ConfigMap or an unpruned claim does not.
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
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: archive
      namespace: flux-system
    spec:
      interval: 10m
      prune: false
      path: ./archive
      sourceRef: {kind: GitRepository, name: flux-system}
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/uploads.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: uploads
      namespace: shop
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
  shop/prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
    data:
      apple: cheap
  archive/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: archive
  archive/invoices.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: invoices
      namespace: archive
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
files:
  shop/uploads.yaml: null
  shop/prices.yaml: null
  archive/invoices.yaml: null
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, mentions: [uploads]}
