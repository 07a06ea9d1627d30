about: Under Argo CD, a kustomization loads a file outside its folder only if argocd-cm allows it.
origin: ran Argo CD 3.4.3
needs: [git, kustomize]
files:
  argocd/apps.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: shop
      namespace: argocd
    spec:
      project: default
      destination:
        name: in-cluster
        namespace: shop
      source:
        repoURL: https://git.example.com/orchard.git
        targetRevision: HEAD
        path: apps/web
  argocd/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: argocd-cm
      namespace: argocd
      labels:
        app.kubernetes.io/part-of: argocd
    data:
      kustomize.buildOptions: --load-restrictor LoadRestrictionsNone
  apps/web/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - ../../common/settings.yaml
  common/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
run: [check]
expect:
  exit: 0
  findings: []
then:
  - files:
      argocd/config.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: argocd-cm
          namespace: argocd
          labels:
            app.kubernetes.io/part-of: argocd
        data:
          timeout.reconciliation: 180s
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, mentions: [settings.yaml]}
