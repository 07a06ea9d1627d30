about: Flux builds a kustomization at its path that is empty or has unknown fields, but not such a base.
origin: ran flux 2.8.8
needs: [kustomize]
files:
  cluster/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec: {interval: 10m, prune: true, sourceRef: {kind: GitRepository, name: flux-system}, path: ./shop}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: paused, namespace: flux-system}
    spec: {interval: 10m, prune: true, sourceRef: {kind: GitRepository, name: flux-system}, path: ./paused}
  paused/kustomization.yaml: |
    resources:
    # - cart.yaml
  shop/kustomization.yaml: |
    resources: [../base]
    namespaces: shop
    commonAnnotations:
      revision: 7
      version: 1.10
  base/kustomization.yaml: |
    resources: [settings.yaml]
  base/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: default}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: misread-kustomization, file: shop/kustomization.yaml, line: 2, mentions: ['did you mean "namespace"']}
    - {severity: warning, code: misread-kustomization, file: shop/kustomization.yaml, line: 5, mentions: [1.10 as "1.1"]}
then:
  - files:
      shop/kustomization.yaml: |
        resources: [../base]
      base/kustomization.yaml: |
        resources: [settings.yaml]
        commonAnnotations: {revision: 7}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: kustomize-failed, file: base/kustomization.yaml, mentions: [number]}
