about: Argo CD recreates an object whose own annotation says Force=true, and not for that option on the Application.
origin: ran Argo CD 3.4.3; ran kube-apiserver 1.34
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
        syncOptions: [Force=true, Replace=true]
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      namespace: shop
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example.com/shop/migrate:1.4
files:
  shop/job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      namespace: shop
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example.com/shop/migrate:1.5
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, file: shop/job.yaml, mentions: [template]}
then:
  - files:
      shop/job.yaml: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          name: migrate
          namespace: shop
          annotations:
            argocd.argoproj.io/sync-options: Force=true,Replace=true
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: app
                  image: registry.example.com/shop/migrate:1.5
    run: [check, --base, main]
    expect:
      exit: 0
