about: A cluster is built if a deployer may need an object of it to find the changed files.
needs: [git, kustomize]
committed:
  cluster/root.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: cluster
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    {apiVersion: v1, kind: Namespace, metadata: {name: flux-system}}
  cluster/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: settings, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: settings
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: apps
      sourceRef: {kind: GitRepository, name: flux-system}
      postBuild: {substituteFrom: [{kind: ConfigMap, name: stage}]}
  settings/map.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: stage, namespace: flux-system}
    data: {STAGE: prod}
  apps/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: shop/${STAGE}
      sourceRef: {kind: GitRepository, name: flux-system}
  shop/prod/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: flux-system}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  shop/prod/map.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: shop}
    data: {a: b}
files:
  shop/prod/claim.yaml: null
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: pruned-data, mentions: [uploads]}
