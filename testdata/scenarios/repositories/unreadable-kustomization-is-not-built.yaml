about: A kustomization that the command cannot read is not handed to kustomize, since it may name a remote.
needs: [kustomize]
files:
  kustomization.yaml: |
    resources: [settings.yaml]
    ---
    [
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
      mode: live
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: kustomization.yaml}
  more: true
