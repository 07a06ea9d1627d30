about: A named document with a kind and no apiVersion cannot be applied, so a strict check fails.
files:
  app/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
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
            - name: web
              image: example.com/web:1
  app/config.yaml: |
    piVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
run: [check, --strict]
expect:
  exit: 1
  findings:
    - {severity: error, file: app/config.yaml, mentions: [apiVersion]}
