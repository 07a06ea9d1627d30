about: A rename follows the patches and the namespace that a deployer gives, and reports a Secret's key but not its value.
needs: [kustomize]
files:
  cluster/flux.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: flux-system, namespace: flux-system}
    spec: {interval: 1m, url: "https://git.example.com/fleet.git"}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec:
      interval: 10m
      prune: true
      path: ./apps
      targetNamespace: shop
      sourceRef: {kind: GitRepository, name: flux-system}
      patches:
        - target: {kind: Service, name: orders}
          patch: |
            - {op: add, path: /spec/type, value: NodePort}
  apps/kustomization.yaml: |
    resources: [all.yaml]
    secretGenerator:
      - {name: mailer, files: [values.yaml]}
  apps/values.yaml: |
    url: postgres://shop:hunter2@orders:5432/db
  apps/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: shop}
    spec:
      ports: [{port: 5432}]
run: [rename, Service, orders, ledger]
expect:
  exit: 0
  findings:
    - {severity: warning, code: possible-reference, file: apps/values.yaml, mentions: [url]}
  more: true
  stderr: {lacks: [hunter2]}
  files:
    apps/all.yaml: {has: ["name: ledger"]}
    cluster/flux.yaml: {has: ["{kind: Service, name: ledger}"]}
then:
  - run: [rename, Namespace, shop, store]
    expect:
      exit: 0
      more: true
      files:
        apps/all.yaml: {lacks: [shop]}
        cluster/flux.yaml: {has: ["targetNamespace: store"]}
