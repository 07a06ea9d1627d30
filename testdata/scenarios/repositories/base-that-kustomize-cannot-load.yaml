about: A base's kustomization with an unknown field gets the error, and only kustomize's reason is shown.
needs: [kustomize]
files:
  prod/kustomization.yaml: |
    resources: [../middle]
  middle/kustomization.yaml: |
    resources: [../base]
  base/kustomization.yaml: |
    resources: [namespace.yaml]
    namespaces: shop
  base/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: kustomize-failed, file: base/kustomization.yaml, mentions: [unknown field, namespaces]}
  stdout: {lacks: [accumulat]}
