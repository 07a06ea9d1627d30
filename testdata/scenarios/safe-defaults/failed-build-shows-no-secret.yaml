about: The report of a failed build holds no Secret's data.
needs: [kustomize]
files:
  kustomization.yaml: |
    namespace: shop
    resources: [secrets.yaml]
  secrets.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: login
      namespace: north
    stringData:
      password: plum-and-quince
    ---
    apiVersion: v1
    kind: Secret
    metadata:
      name: login
      namespace: south
    stringData:
      password: plum-and-quince
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error}
  stdout: {lacks: [plum-and-quince]}
  stderr: {lacks: [plum-and-quince]}
