about: Manifests are printed in the order in which their paths were named, so that a Namespace can come first.
files:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  app/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      mode: live
run: [render, --stdout, namespace.yaml, app]
expect:
  exit: 0
  stdout: {has: ["name: shop\n---\napiVersion: v1\nkind: ConfigMap"]}
