about: A Namespace that Argo CD is told to create is not missing.
files:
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
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: mail
      namespace: argocd
    spec:
      project: default
      destination:
        server: https://kubernetes.default.svc
        namespace: mail
      source:
        repoURL: https://git.example.com/fleet.git
        path: mail
      syncPolicy:
        syncOptions: [CreateNamespace=true]
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  mail/relay.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: relay
      namespace: mail
    spec:
      selector:
        matchLabels: {app: relay}
      template:
        metadata:
          labels: {app: relay}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/relay:1.4
run: [check]
expect:
  exit: 0
then:
  - files:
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
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata:
          name: mail
          namespace: argocd
        spec:
          project: default
          destination:
            server: https://kubernetes.default.svc
            namespace: mail
          source:
            repoURL: https://git.example.com/fleet.git
            path: mail
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, mentions: [mail]}
