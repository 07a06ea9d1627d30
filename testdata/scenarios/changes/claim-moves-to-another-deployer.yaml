about: A claim that moves to another deployer gets a warning, since the first may prune it before the second adopts it.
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
      name: platform
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./platform
      sourceRef: {kind: GitRepository, name: flux-system}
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
  platform/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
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
  shop/uploads.yaml: null
  platform/uploads.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: uploads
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
