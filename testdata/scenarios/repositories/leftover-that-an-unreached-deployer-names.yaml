about: A leftover that only an unlisted deployer names is still a part of a larger whole, so a missing target is only counted.
needs: [kustomize]
files:
  cluster/kustomization.yaml: |
    resources: [root.yaml]
  cluster/root.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec: {interval: 10m, prune: true, path: ./cluster, sourceRef: {kind: GitRepository, name: flux-system}}
  cluster/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec: {interval: 10m, prune: true, path: ./shop, sourceRef: {kind: GitRepository, name: flux-system}}
  shop/kustomization.yaml: |
    resources: [pod.yaml]
  shop/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec:
      containers: [{name: web, image: example.com/web, envFrom: [{configMapRef: {name: shared}}]}]
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unlisted-manifest, file: cluster/shop.yaml}
