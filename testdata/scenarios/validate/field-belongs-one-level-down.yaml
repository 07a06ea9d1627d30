about: A field that belongs one level down is said to be wrongly indented.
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
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              resources:
                requests: {memory: 256Mi}
              limits: {memory: 512Mi}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: unknown-field, file: shop/web.yaml, line: 18, mentions: [limits, indent]}
