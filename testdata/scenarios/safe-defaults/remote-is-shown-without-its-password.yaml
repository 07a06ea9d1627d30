about: A remote base that is left out is named without its user and password.
needs: [kustomize]
files:
  kustomization.yaml: |
    resources:
      - settings.yaml
      - https://gardener:plum-and-quince@git.example.invalid/platform.git//base?ref=v1
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      mode: live
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning}
  stdout: {lacks: [plum-and-quince, gardener]}
  stderr: {lacks: [plum-and-quince, gardener]}
