about: A changed value in a HelmRelease that changes none of its chart's output gets a warning.
origin: ran helm 4.2.0
needs: [git, kustomize, helm]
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
      name: flux-system
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./cluster
      sourceRef: {kind: GitRepository, name: flux-system}
  cluster/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      chart:
        spec:
          chart: ./charts/shop
          sourceRef: {kind: GitRepository, name: flux-system}
      targetNamespace: shop
      values:
        tag: "1.4"
  charts/shop/Chart.yaml: |
    apiVersion: v2
    name: shop
    version: 1.0.0
  charts/shop/values.yaml: |
    replicaCount: 1
    tag: "1.0"
  charts/shop/templates/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: {{ .Values.replicaCount }}
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:{{ .Values.tag }}
files:
  cluster/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      chart:
        spec:
          chart: ./charts/shop
          sourceRef: {kind: GitRepository, name: flux-system}
      targetNamespace: shop
      values:
        tag: "1.4"
        replicasCount: 3
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, file: cluster/shop.yaml, line: 20, mentions: [replicasCount]}
