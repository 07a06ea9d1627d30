about: Argo CD applies a stub in a plain directory, so that is an error; kustomize drops it, so there it is none.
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
  apps/web/web.yaml: |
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
    - {severity: error, file: apps/web/stub.yaml, mentions: [database]}
then:
  - files:
      apps/web/kustomization.yaml: |
        apiVersion: kustomize.config.k8s.io/v1beta1
        kind: Kustomization
        resources:
          - web.yaml
          - stub.yaml
    run: [check]
    expect:
      exit: 0
      findings: []
