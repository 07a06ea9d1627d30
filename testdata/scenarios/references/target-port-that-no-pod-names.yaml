about: A Service's named targetPort gets a warning if only a pod that it does not select has that port.
files:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/workloads.yaml: |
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
              ports:
                - {name: http, containerPort: 8080}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cart
      namespace: shop
    spec:
      selector:
        matchLabels: {app: cart}
      template:
        metadata:
          labels: {app: cart}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/cart:1.4
              ports:
                - {name: public, containerPort: 8080}
  shop/service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: shop
    spec:
      selector: {app: web}
      ports:
        - {name: http, port: 80, targetPort: public}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: shop/service.yaml, line: 9, mentions: [public]}
