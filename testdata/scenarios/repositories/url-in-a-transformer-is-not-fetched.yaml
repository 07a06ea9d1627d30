about: A URL in a built-in transformer's config is not fetched, and a warning says what was left out.
needs: [kustomize]
files:
  kustomization.yaml: |
    resources: [settings.yaml]
    transformers: [patcher.yaml]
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
  patcher.yaml: |
    apiVersion: builtin
    kind: PatchTransformer
    metadata:
      name: patcher
    path: https:///patch.yaml
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning}
