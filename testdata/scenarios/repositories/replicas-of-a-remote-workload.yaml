about: Replicas for a workload of a remote base are left out, though another kind has its name.
needs: [kustomize]
files:
  kustomization.yaml: |
    resources: ['https://git.example.invalid/operator.yaml', namespace.yaml]
    replicas: [{name: operator, count: 2}]
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: operator}
run: [check, --format, text]
expect:
  exit: 0
  stdout: {has: [Checked 1 resource, 'Not checked: 1 remote base.']}
