about: No text of a kustomization's resources is taken for a marker of the command's own.
origin: ran kustomize 5.8.1
needs: [kustomize]
files:
  kustomization.yaml: |
    resources: [settings.yaml]
  settings.yaml: |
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
      file: kept-for-preadmit.txt
run: [render, --stdout]
expect:
  exit: 0
  stdout: {has: [kept-for-preadmit.txt]}
