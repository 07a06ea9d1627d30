about: A generated resource that states no namespace lands in the default one, so references there follow its hash.
needs: [kustomize]
files:
  kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [app.yaml]
    secretGenerator:
      - name: relay-keys
        literals: [key=sample]
  app.yaml: |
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
              envFrom:
                - secretRef: {name: relay-keys}
run: [render, --stdout, -n, shop]
expect:
  exit: 0
  stdout: {has: [relay-keys-], lacks: ["name: relay-keys\n"]}
