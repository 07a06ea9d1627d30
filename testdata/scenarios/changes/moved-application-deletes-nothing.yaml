about: An Application with the finalizer deletes its objects when it is removed, and not when its file moves.
needs: [git]
committed:
  argocd/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, finalizers: [resources-finalizer.argocd.argoproj.io/foreground]}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: default}
      source:
        repoURL: https://git.example.com/fleet.git
        path: shop
  shop/a.yaml: |
    {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
    ---
    {apiVersion: v1, kind: Namespace, metadata: {name: trial, annotations: {preadmit.dev/accept: pruned-data}}}
files:
  argocd/app.yaml: null
  bootstrap/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, finalizers: [resources-finalizer.argocd.argoproj.io/foreground]}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: default}
      source:
        repoURL: https://git.example.com/fleet.git
        path: shop
run: [check, --base, main]
expect:
  exit: 0
then:
  - files:
      bootstrap/app.yaml: null
    run: [check, --base, main]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: pruned-data, mentions: [shop]}
