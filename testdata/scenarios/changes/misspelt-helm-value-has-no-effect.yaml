about: A changed values file that changes no output gets a warning on the changed key.
origin: ran helm 4.2.0
needs: [git, helm]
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
        path: charts/shop
        helm:
          valueFiles: [values-prod.yaml]
      syncPolicy:
        syncOptions: [CreateNamespace=true]
  charts/shop/Chart.yaml: |
    apiVersion: v2
    name: shop
    version: 1.0.0
  charts/shop/values.yaml: |
    replicaCount: 1
    tag: "1.0"
  charts/shop/templates/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: {{ .Values.replicaCount }}
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:{{ .Values.tag }}
  charts/shop/values-prod.yaml: |
    tag: "1.4"
files:
  charts/shop/values-prod.yaml: |
    tag: "1.4"
    replicasCount: 3
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, file: charts/shop/values-prod.yaml, line: 2, mentions: [replicasCount]}
then:
  - files:
      charts/shop/values-prod.yaml: |
        tag: "1.4"
        replicaCount: 3
    run: [check, --base, main]
    expect:
      exit: 0
