apiVersion: v1
kind: Pod
metadata:
  name: console
  namespace: shop
spec:
  containers:
    - name: psql
      image: registry.example.com/shop/psql:16
      env:
        - {name: PGHOST, value: localhost}
---
apiVersion: servicebinding.io/v1
kind: ServiceBinding
metadata:
  name: orders
  namespace: shop
spec:
  name: db
  service: {apiVersion: v1, kind: Secret, name: orders-login}
  workload: {apiVersion: v1, kind: Pod, name: console}
  env:
    - {name: PGHOST, key: host}
---
apiVersion: servicebinding.io/v1
kind: ServiceBinding
metadata:
  name: ledger
  namespace: shop
spec:
  name: db
  service: {apiVersion: v1, kind: Secret, name: ledger-login}
  workload: {apiVersion: v1, kind: Pod, name: console}
