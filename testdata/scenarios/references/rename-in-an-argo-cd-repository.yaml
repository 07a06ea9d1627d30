about: A rename follows an Application's replicas and destination, and keeps a cloud resource.
needs: [kustomize]
files:
  argocd/shop.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd}
    spec:
      project: default
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
      source:
        repoURL: https://git.example.com/fleet.git
        path: shop
        kustomize:
          replicas: [{name: web, count: 4}]
  shop/kustomization.yaml: |
    resources: [all.yaml]
  shop/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec: {replicas: 1}
    ---
    apiVersion: storage.cnrm.cloud.google.com/v1beta1
    kind: StorageBucket
    metadata: {name: orders}
    spec:
      location: EU
run: [rename, Deployment, web, front]
expect:
  exit: 0
  files:
    shop/all.yaml: {has: ["{name: front}"]}
    argocd/shop.yaml: {has: ["{name: front, count: 4}"]}
then:
  - run: [rename, StorageBucket, orders, receipts]
    expect:
      exit: 0
      files:
        shop/all.yaml: {has: ["{name: receipts}", "resourceID: orders"]}
  - run: [rename, Namespace, shop, store]
    expect:
      exit: 0
      files:
        shop/all.yaml: {has: ["{name: store}"]}
        argocd/shop.yaml: {has: ["namespace: store}"]}
