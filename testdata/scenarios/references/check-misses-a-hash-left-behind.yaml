about: Checking a kustomization reports every reference that its build leaves behind, also one that a render would repair.
needs: [kustomize]
files:
  kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: shop
    resources: [app.yaml]
    secretGenerator:
      - name: relay-keys
        literals: [key=sample]
  app.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Relay
    metadata:
      name: edge
    spec:
      replicas: 1
      privateKeySecret: {name: relay-keys}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: app.yaml, mentions: [relay-keys]}
