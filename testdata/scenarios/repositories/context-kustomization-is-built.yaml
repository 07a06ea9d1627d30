about: A kustomization that is named as context counts with the namespace that its build gives.
origin: ran kustomize 5.8
needs: [kustomize]
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    metadata:
      name: preadmit
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      packages: [web]
      context: [platform]
  platform/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: shop
    resources:
      - all.yaml
  platform/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      colour: blue
  web/web.yaml: |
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
                - configMapRef: {name: settings}
run: [check]
expect:
  exit: 0
