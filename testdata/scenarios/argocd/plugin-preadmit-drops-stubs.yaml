about: An Application that names preadmit's plugin is read as that plugin reads it, so its stubs are sound and the rest is checked.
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
        plugin: {name: preadmit}
  apps/web/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: -1
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: web
              image: example.com/web:1
              envFrom:
                - secretRef: {name: database}
  apps/web/stub.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: database
      namespace: shop
      annotations:
        config.kubernetes.io/local-config: "true"
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: apps/web/web.yaml, line: 7}
