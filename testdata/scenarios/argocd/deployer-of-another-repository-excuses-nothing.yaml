about: A deployer of another repository does not make this one's broken kustomizations warnings.
needs: [git, kustomize]
files:
  argocd/apps.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: billing
      namespace: argocd
    spec:
      project: default
      destination:
        name: in-cluster
        namespace: shop
      source:
        repoURL: https://git.example.com/billing.git
        targetRevision: HEAD
        path: deploy/prod
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - settings.yaml
    configMapGenerator:
      - {name: colours, behavior: merge, literals: [door=red]}
  prod/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: prod/kustomization.yaml}
    - {severity: warning, file: argocd/apps.yaml}
