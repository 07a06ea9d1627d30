about: A local file that a kustomization lists must exist, whether or not it also has a remote base.
origin: ran kustomize 5.8
needs: [kustomize]
files:
  app/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - https://files.example.invalid/operator/install.yaml
      - config.yaml
      - wbe.yaml
  app/config.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
  app/web.yaml: |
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
  exit: 1
  findings:
    - {severity: error, file: app/kustomization.yaml, mentions: [wbe.yaml]}
  more: true
