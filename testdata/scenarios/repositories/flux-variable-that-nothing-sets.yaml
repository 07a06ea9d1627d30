about: A variable that none of a Flux Kustomization's sources can hold is an error.
origin: ran flux 2.8.8 with --strict-substitute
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
  clusters/prod/variables.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: variables
      namespace: flux-system
    data:
      DOMAIN: example.com
  clusters/prod/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps/web
      postBuild:
        substituteFrom:
          - {kind: ConfigMap, name: variables}
  apps/web/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      home: https://shop.${DOMAIN}/
      help: https://help.${DOMIAN}/
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: apps/web/settings.yaml, line: 8, mentions: [DOMIAN]}
