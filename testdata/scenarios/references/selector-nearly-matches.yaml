about: A Service that selects no pod gets a warning when a workload of its namespace nearly matches.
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
      name: storefront
      namespace: shop
    spec:
      selector:
        matchLabels: {app: storefront, tier: frontend}
      template:
        metadata:
          labels: {app: storefront, tier: frontend}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/storefront:1.4
  shop/service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: public
      namespace: shop
    spec:
      selector: {app: storefront, tier: fronted}
      ports:
        - {name: http, port: 80, targetPort: 8080}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: shop/service.yaml, mentions: [selector]}
