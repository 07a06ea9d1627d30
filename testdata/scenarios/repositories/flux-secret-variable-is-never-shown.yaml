about: A variable from a Secret is printed as it is written, even if the Secret is not encrypted.
needs: [kustomize]
files:
  cluster/all.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./cluster
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps
      postBuild: {substituteFrom: [{kind: Secret, name: login}]}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: login, namespace: flux-system}
    stringData: {WORD: plum-and-quince}
  apps/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {word: "${WORD:=none}"}
run: [render, --stdout, --select, '*/shop']
expect:
  exit: 0
  stdout: {has: ['${WORD:=none}'], lacks: [plum-and-quince]}
