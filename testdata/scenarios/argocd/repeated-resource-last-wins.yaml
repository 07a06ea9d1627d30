about: Of two copies of a resource in an Application, the last is applied, with a warning.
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
    data: {copy: first}
  apps/web/b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {copy: last}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: conflicting-definitions, file: apps/web/a.yaml, line: 1, mentions: [b.yaml]}
then:
  - run: [render, --stdout, --select, Application/argocd/web]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: conflicting-definitions}
      stdout: {has: ["copy: last"], lacks: ["copy: first"]}
