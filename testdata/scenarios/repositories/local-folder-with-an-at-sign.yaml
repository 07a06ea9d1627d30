about: A local base is built, whatever its folder is called.
origin: ran kustomize 5.8.1
needs: [kustomize]
files:
  kustomization.yaml: |
    resources: [shop@v1]
  shop@v1/kustomization.yaml: |
    resources: [settings.yaml]
  shop@v1/settings.yaml: |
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
      mode: live
run: [render, --stdout]
expect:
  exit: 0
  stdout: {has: ['name: settings']}
