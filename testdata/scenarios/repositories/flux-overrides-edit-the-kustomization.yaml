about: A Flux Kustomization's namespace and prefix replace those of the kustomization, and its images are set.
origin: ran flux 2.8.8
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
      targetNamespace: shop
      namePrefix: prod-
      images:
        - {name: example.com/web, newTag: "2.5"}
  apps/web/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - web.yaml
    namespace: draft
    namePrefix: draft-
  apps/web/web.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      colour: blue
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: web
              image: example.com/web:1
              envFrom:
                - configMapRef: {name: settings}
run: [check]
expect:
  exit: 0
  findings: []
then:
  - run: [render, --stdout, --select, Kustomization/flux-system/shop]
    expect:
      exit: 0
      findings: []
      stdout:
        has: ["name: prod-web", "name: prod-settings", "namespace: shop", "example.com/web:2.5"]
        lacks: [draft]
