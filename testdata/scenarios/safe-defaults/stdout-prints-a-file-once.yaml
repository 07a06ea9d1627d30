about: A file that lies in two of the named paths is printed once.
files:
  apps/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  apps/web/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      mode: live
run: [render, --stdout, apps, apps/web]
expect:
  exit: 0
  stdout: {has: ['name: settings'], lacks: ["mode: live\n---\napiVersion: v1\nkind: ConfigMap"]}
