about: Renaming a generated ConfigMap changes its generator, an overlay's merge into it, and its references.
needs: [kustomize]
files:
  base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [web.yaml]
    configMapGenerator:
      - name: settings
        literals: [colour=green]
  base/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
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
              envFrom:
                - configMapRef: {name: settings}
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: shop
    resources: [../base]
    configMapGenerator:
      - name: settings
        behavior: merge
        literals: [currency=EUR]
run: [rename, ConfigMap, settings, options]
expect:
  exit: 0
  files:
    base/kustomization.yaml:
      has: ["name: options"]
      lacks: [settings]
    base/web.yaml:
      has: ["name: options"]
      lacks: [settings]
    prod/kustomization.yaml:
      has: ["name: options"]
      lacks: [settings]
