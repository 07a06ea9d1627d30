about: Two different manifests for one object in a plain folder with no deployer get a warning.
files:
  dev/config.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop-dev
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop-dev
    data:
      colour: blue
  prod/config.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop-prod
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop-dev
    data:
      colour: green
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, mentions: [settings]}
