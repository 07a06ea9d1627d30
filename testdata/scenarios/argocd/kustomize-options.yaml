about: An Application's kustomize options replace the prefix, set images and replicas, and add patches.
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
        kustomize:
          namePrefix: prod-
          images: ["example.com/web:2.5"]
          replicas:
            - {name: web, count: 4}
          patches:
            - target: {kind: Deployment}
              patch: |
                - {op: add, path: /spec/minReadySeconds, value: 15}
  apps/web/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - web.yaml
    namePrefix: draft-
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
run: [check]
expect:
  exit: 0
  findings: []
then:
  - run: [render, --stdout, --select, Application/argocd/shop]
    expect:
      exit: 0
      findings: []
      stdout:
        has: ["name: prod-web", "example.com/web:2.5", "replicas: 4", "minReadySeconds: 15"]
        lacks: [draft-]
