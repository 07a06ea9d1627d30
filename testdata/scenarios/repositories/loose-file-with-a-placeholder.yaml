about: Beside deployers, a loose resource with a placeholder in its name is a template, so its errors are warnings. Any other keeps its errors.
files:
  argocd/shop.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source: {repoURL: https://git.example.com/orchard.git, path: shop}
  shop/settings.yaml: |
    {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  hack/templates.yaml: |
    {apiVersion: v1, kind: ConfigMap, metadata: {name: wipe-HOSTNAME}}
    ---
    {apiVersion: v1, kind: ConfigMap, metadata: {name: wipe, namespace: "<team>"}}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: invalid-value, file: hack/templates.yaml, line: 1}
    - {severity: warning, code: invalid-value, file: hack/templates.yaml, line: 3}
then:
  - files:
      hack/templates.yaml: |
        {apiVersion: v1, kind: ConfigMap, metadata: {name: Wipe}}
      shop/settings.yaml: |
        {apiVersion: v1, kind: ConfigMap, metadata: {name: wipe-HOSTNAME}}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: invalid-value, file: hack/templates.yaml}
        - {severity: error, code: invalid-value, file: shop/settings.yaml}
