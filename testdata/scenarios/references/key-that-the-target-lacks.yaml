about: A reference to a key that its ConfigMap lacks gets a warning, though another package holds the ConfigMap.
needs: [kustomize]
files:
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
  platform/settings.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: green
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
              env:
                - name: COLOUR
                  valueFrom:
                    configMapKeyRef: {name: settings, key: colour}
                - name: CURRENCY
                  valueFrom:
                    configMapKeyRef: {name: settings, key: currency}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: shop/web.yaml, line: 22, mentions: [currency, settings]}
