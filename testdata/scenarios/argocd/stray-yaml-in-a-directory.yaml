about: A directory may hold other YAML, but not in a file with resources. Jsonnet is unread.
files:
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
  apps/web/values.yaml: |
    replicas: 2
  apps/web/broken.yaml: |
    a: [
  apps/web/more.jsonnet: |
    {}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-source, file: apps/web/more.jsonnet}
then:
  - files:
      apps/web/more.jsonnet: null
      apps/web/a.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: settings}
        data: {colour: blue}
        ---
        replicas: 2
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: not-a-resource, file: apps/web/a.yaml, line: 6}
