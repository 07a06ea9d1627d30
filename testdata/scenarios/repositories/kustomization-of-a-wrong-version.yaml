about: The error for a kustomization of a wrong version has the cause, which kustomize gives on a line of its own.
needs: [kustomize]
files:
  kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1
    kind: Kustomization
    resources: []
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: kustomize-failed, file: kustomization.yaml, mentions: [should be kustomize.config.k8s.io/v1beta1]}
