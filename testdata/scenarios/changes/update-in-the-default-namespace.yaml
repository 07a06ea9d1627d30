about: A resource that states no namespace is an update of the one in the default namespace.
needs: [git]
committed:
  all.yaml: |
    {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "web:1"}]
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: front}}
      template:
        metadata: {labels: {app: front}}
        spec:
          containers: [{name: app, image: "web:1"}]
run: [check, --base, main, -n, shop]
expect:
  exit: 1
  findings:
    - {severity: error, code: immutable-field, file: web.yaml}
