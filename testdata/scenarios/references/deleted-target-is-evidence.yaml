about: A missing target that the base had stays a warning beside an unread chart.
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
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/mailer.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata:
      name: orchard
      namespace: shop
    spec:
      interval: 1h
      url: https://charts.example.com
    ---
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      name: mailer
      namespace: shop
    spec:
      interval: 10m
      chart:
        spec:
          chart: mailer
          version: 2.1.0
          sourceRef: {kind: HelmRepository, name: orchard}
  shop/payments.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: payments
      namespace: shop
    stringData:
      token: sample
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
              envFrom:
                - secretRef: {name: payments}
files:
  shop/payments.yaml: null
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: missing-target, file: shop/web.yaml, mentions: [payments]}
