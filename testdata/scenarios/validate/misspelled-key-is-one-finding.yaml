about: A misspelled key gives one finding, at that key and with the nearest name, and none for the field that is then missing.
origin: ran kube-apiserver 1.34
files:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/web.yaml: |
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
          contianers:
            - name: app
              image: registry.example.com/shop/web:1.4
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: unknown-field, file: shop/web.yaml, line: 13, mentions: [contianers, containers]}
