about: A kustomization that lists preadmit as its transformer is still checked.
needs: [kustomize]
files:
  app/web.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
    ---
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
              securityContext: {privileged: true}
  app/kustomization.yaml: |
    resources: [web.yaml]
    transformers: [preadmit.yaml]
  app/preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    metadata:
      name: preadmit
      annotations:
        config.kubernetes.io/function: "exec: {path: preadmit}"
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: app/web.yaml, mentions: [privileged]}
