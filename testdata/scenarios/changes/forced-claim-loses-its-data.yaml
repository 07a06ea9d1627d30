about: An immutable change to a claim that Flux will recreate is a warning, since its data goes.
origin: ran kube-apiserver 1.34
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
      force: true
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
files:
  shop/uploads.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: uploads
      namespace: shop
    spec:
      accessModes: [ReadWriteMany]
      resources:
        requests: {storage: 10Gi}
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, file: shop/uploads.yaml, mentions: [uploads]}
