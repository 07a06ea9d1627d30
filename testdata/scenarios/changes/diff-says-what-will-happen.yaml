about: A diff says that a workload will restart, that a forced Job will be recreated, and that a removed resource will be pruned.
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
      force: true
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: storefront
      namespace: shop
    spec:
      selector:
        matchLabels: {app: storefront}
      template:
        metadata:
          labels: {app: storefront}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/storefront:1.4
  shop/job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      namespace: shop
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example.com/shop/migrate:1.4
  shop/hours.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: opening-hours
      namespace: shop
    data:
      monday: early
      sunday: closed
files:
  shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: storefront
      namespace: shop
    spec:
      selector:
        matchLabels: {app: storefront}
      template:
        metadata:
          labels: {app: storefront}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/storefront:1.5
  shop/job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      namespace: shop
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example.com/shop/migrate:1.5
  shop/hours.yaml: null
run: [diff, --format, text]
expect:
  exit: 0
  stdout:
    has: [storefront, migrate, opening-hours, estart, ecreate, rune] # with or without a capital
