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
          image: registry.example.com/shop/web:1.4.0 # kpt-set: ${image}
---
apiVersion: servicebinding.io/v1
kind: ServiceBinding
metadata:
  name: orders
  namespace: shop
spec:
  service: {apiVersion: v1, kind: Secret, name: orders-login}
  workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  env:
    - {name: PGHOST, key: host}
