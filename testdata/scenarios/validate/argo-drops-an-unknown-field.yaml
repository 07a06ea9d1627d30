about: An unknown field is a warning under Argo CD, which drops it, and an error once it applies on the server side.
origin: ran Argo CD 3.4.3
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
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              imagePullPolcy: Always
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unknown-field, file: shop/web.yaml, line: 16, mentions: [imagePullPolicy]}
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
          syncPolicy:
            syncOptions: [ServerSideApply=true]
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: unknown-field, file: shop/web.yaml, line: 16, mentions: [imagePullPolicy]}
