about: A missing file is an error, also where its folder's name has a dot.
origin: ran kustomize 5.8.1
needs: [kustomize]
files:
  app/conf.d/one.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: one
      namespace: shop
    data: {colour: green}
  app/kustomization.yaml: |
    resources: [conf.d/one.yaml, conf.d/two.yaml]
run: [check, app]
expect:
  exit: 1
  findings:
    - {severity: error, file: app/kustomization.yaml, mentions: [two.yaml]}
