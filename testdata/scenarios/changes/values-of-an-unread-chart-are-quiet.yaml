about: A change to the values of a chart that is not at hand is not said to have no effect.
needs: [git]
committed:
  argocd/apps.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: argocd
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: AppProject
    metadata:
      name: default
      namespace: argocd
    spec:
      sourceRepos: ["*"]
      destinations:
        - {server: "*", namespace: "*"}
      clusterResourceWhitelist:
        - {group: "*", kind: "*"}
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: mailer
      namespace: argocd
    spec:
      project: default
      destination:
        server: https://kubernetes.default.svc
        namespace: mail
      sources:
        - repoURL: https://charts.example.com
          chart: mailer
          targetRevision: 2.1.0
          helm:
            valueFiles: [$fleet/values/mailer.yaml]
        - repoURL: https://git.example.com/fleet.git
          ref: fleet
      syncPolicy:
        syncOptions: [CreateNamespace=true]
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: shop
      namespace: argocd
    spec:
      project: default
      destination:
        server: https://kubernetes.default.svc
        namespace: shop
      source:
        repoURL: https://git.example.com/fleet.git
        path: shop
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  values/mailer.yaml: |
    replicaCount: 2
files:
  values/mailer.yaml: |
    replicaCount: 3
run: [check, --base, main]
expect:
  exit: 0
