about: A number where a string belongs is reported at its value, with the quoted form to write.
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
          annotations:
            example.com/scrape-port: 9090
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: shop/web.yaml, line: 13, mentions: ['"9090"']}
