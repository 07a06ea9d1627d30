about: A rename reaches an overlay's replicas and replacements, and leaves a namesake of another kind.
needs: [kustomize]
files:
  base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [deployment.yaml, service.yaml]
  base/deployment.yaml: |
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
              env:
                - {name: CURRENCY, value: unset}
  base/service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector: {app: web}
      ports:
        - {name: http, port: 80, targetPort: 8080}
  prod/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      currency: EUR
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: shop
    resources: [../base, settings.yaml]
    replicas:
      - {name: web, count: 6}
    replacements:
      - source: {kind: ConfigMap, name: settings, fieldPath: data.currency}
        targets:
          - select: {kind: Deployment, name: web}
            fieldPaths: ["spec.template.spec.containers.[name=app].env.[name=CURRENCY].value"]
run: [rename, Deployment, web, store]
expect:
  exit: 0
  more: true
  files:
    base/deployment.yaml:
      has: ["name: store\n", "app: web", "shop/web:1.4"]
    prod/kustomization.yaml:
      has: ["{name: store, count: 6}", "{kind: Deployment, name: store}"]
      lacks: [web]
