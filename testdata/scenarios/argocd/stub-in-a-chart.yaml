about: Argo CD applies a stub in a chart too, and leaves out tests and `Skip` hooks.
needs: [git, helm]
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
        path: web
  web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: login, annotations: {config.kubernetes.io/local-config: "true"}}
    data: {colour: blue}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: applied-stub, file: web/templates/all.yaml}
then:
  - files:
      web/templates/all.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: migration, annotations: {helm.sh/hook: pre-install}}
        data: {colour: blue}
        ---
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: smoke, annotations: {helm.sh/hook: test}}
        data: {colour: blue}
        ---
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: rollback, annotations: {helm.sh/hook: pre-rollback}}
        data: {colour: blue}
        ---
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: skipped, annotations: {argocd.argoproj.io/hook: Skip}}
        data: {colour: blue}
    run: [render, --stdout, --select, Application/argocd/web]
    expect: {exit: 0, stdout: {has: [migration], lacks: [smoke, rollback, skipped]}}
