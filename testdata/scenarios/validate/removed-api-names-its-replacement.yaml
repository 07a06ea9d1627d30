about: A removed version gives one finding that names its replacement, and none for the fields of its old form.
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
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: shop
    spec:
      selector: {app: web}
      ports:
        - {name: http, port: 80, targetPort: 8080}
  shop/ingress.yaml: |
    apiVersion: extensions/v1beta1
    kind: Ingress
    metadata:
      name: web
      namespace: shop
    spec:
      backend:
        serviceName: web
        servicePort: 80
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: removed-api, file: shop/ingress.yaml, line: 1, mentions: [networking.k8s.io/v1]}
