about: A patch that looks like a Kustomization of the root starts nothing, and a leftover that fails is only a warning.
needs: [kustomize]
files:
  cluster/kustomization.yaml: |
    resources: [all.yaml]
    patches: [{path: defaults.yaml, target: {kind: Kustomization}}]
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
  cluster/defaults.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: any}
    spec:
      sourceRef: {kind: GitRepository, name: flux-system}
  apps/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {colour: blue}
  old/kustomization.yaml: |
    resources: [gone.yaml]
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: kustomize-failed, file: old/kustomization.yaml}
then:
  - run: [check, --format, text, cluster, apps]
    expect:
      exit: 0
      stdout: {has: [3 resources in 2 packages of 1 cluster]}
