about: A rename reports the old name in a Helm values file, and does not change it.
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
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./shop
      sourceRef: {kind: GitRepository, name: flux-system}
  shop/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: shop
    resources: [namespace.yaml, db.yaml, mailer.yaml]
    configMapGenerator:
      - name: mailer-values
        files: [values.yaml]
        options: {disableNameSuffixHash: true}
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/db.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: postgres
      namespace: shop
    spec:
      selector:
        matchLabels: {app: postgres}
      template:
        metadata:
          labels: {app: postgres}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/postgres:1.4
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: orders-db
      namespace: shop
    spec:
      selector: {app: postgres}
      ports:
        - {name: sql, port: 5432}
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
      valuesFrom:
        - {kind: ConfigMap, name: mailer-values}
  shop/values.yaml: |
    database:
      host: orders-db
      port: 5432
run: [rename, Service, orders-db, ledger]
expect:
  exit: 0
  findings:
    - {file: shop/values.yaml, line: 2, mentions: [orders-db]}
  more: true
  files:
    shop/db.yaml:
      has: ["name: ledger"]
      lacks: [orders-db]
