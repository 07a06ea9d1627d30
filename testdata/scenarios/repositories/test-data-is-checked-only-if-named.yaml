about: Where deployers say what is deployed, a folder of test data is checked only if it is named.
files:
  argocd/shop.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd}
    spec:
      project: default
      source: {repoURL: 'https://git.example.com/fleet', path: shop}
      destination: {name: in-cluster, namespace: shop}
  shop/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
  tests/data/broken.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: Not_A_Name}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: info, code: passed-over, file: tests}
then:
  - run: [check, tests]
    expect:
      exit: 1
      findings:
        - {severity: error, code: invalid-value, file: tests/data/broken.yaml}
