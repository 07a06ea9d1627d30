about: A rename in a tree of kustomizations follows a patch's target, since kustomize skips a patch that matches nothing.
needs: [kustomize]
files:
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
  base/kustomization.yaml: |
    resources: [web.yaml]
  prod/kustomization.yaml: |
    resources: [../base]
    patches:
      - target: {kind: Deployment, name: web}
        patch: |-
          - {op: add, path: /spec/replicas, value: 6}
run: [rename, --as-files, Deployment, web, store]
expect:
  exit: 0
  files:
    base/web.yaml: {has: ['name: store']}
    prod/kustomization.yaml: {has: ['name: store']}
