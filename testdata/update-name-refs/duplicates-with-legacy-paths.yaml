about: Duplicates are told apart by their files, whichever of the two annotations gives them.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {kind: Deployment, from: web, to: storefront}
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    annotations:
      config.kubernetes.io/path: blue.yaml
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    annotations:
      config.kubernetes.io/path: green.yaml
expect:
  exit: 1
  results:
  - severity: error
    code: rename-conflict
    mentions: [blue.yaml, green.yaml]
