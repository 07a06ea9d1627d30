about: A diff exits 0 when nothing differs, and 1 when the working tree cannot be built.
origin: ran kustomize 5.8.1
needs: [git, kustomize]
committed:
  shop/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [namespace.yaml, prices.yaml]
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
    data:
      apple: cheap
run: [diff, --format, text]
expect:
  exit: 0
  stdout:
    lacks: [apple]
then:
  - files:
      shop/prices.yaml: null
    run: [diff, --format, text]
    expect:
      exit: 1
