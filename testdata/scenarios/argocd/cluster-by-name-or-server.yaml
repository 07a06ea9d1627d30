about: A cluster Secret makes a destination's name and server one cluster.
files:
  argocd/prod.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: prod
      namespace: argocd
      labels: {argocd.argoproj.io/secret-type: cluster, stage: prod}
    stringData: {name: prod, server: 'https://prod.example.com'}
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: prod, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: base, namespace: argocd}
    spec:
      project: default
      destination: {server: 'https://prod.example.com'}
      source:
        repoURL: https://git.example.com/orchard.git
        path: base
  base/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
  apps/web/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers: [{name: web, image: example.com/web}]
      hostPID: true
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: apps/web/a.yaml, line: 7}
then:
  - run: [list, --format, json]
    expect: {exit: 0, stdout: {has: ["\"cluster\": \"prod\""]}}
