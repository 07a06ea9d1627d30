about: A change to a patch whose target matches nothing gets a warning on the changed key.
origin: ran kustomize 5.8.1
needs: [git, kustomize]
committed:
  base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [namespace.yaml, web.yaml]
  base/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  base/web.yaml: |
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
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [../base]
    patches:
      - path: replicas.yaml
        target: {kind: StatefulSet, name: web}
  prod/replicas.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 3
files:
  prod/replicas.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 5
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, file: prod/replicas.yaml, line: 6}
