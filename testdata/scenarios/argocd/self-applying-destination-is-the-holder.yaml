about: The destination of an Application that applies itself is the cluster that holds it, and its revision is the one at hand.
files:
  argocd/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: root, namespace: argocd}
    spec:
      project: default
      destination: {name: hub, namespace: argocd}
      source:
        repoURL: https://git.example.com/orchard.git
        path: argocd
        targetRevision: live
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: hub, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
        targetRevision: live
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: next, namespace: argocd}
    spec:
      project: default
      destination: {name: hub, namespace: other}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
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
    - {severity: warning, code: unread-source, file: argocd/web.yaml, mentions: [branch]}
then:
  - run: [list, --format, json]
    expect: {exit: 0, stdout: {has: [Application/argocd/root], lacks: ["\"hub\""]}}
