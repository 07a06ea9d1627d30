apiVersion: v1
kind: Service
metadata:
  name: cart
  namespace: shop
spec:
  selector: {app: cart}
  ports:
    - port: 7070
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: storefront
  namespace: shop
spec:
  parentRefs:
    - {name: public, namespace: gateways}
  rules:
    - backendRefs:
        - {name: cart, port: 7070}
---
apiVersion: example.com/v1
kind: LoadTest
metadata:
  name: nightly
  namespace: shop
spec:
  services: [cart, checkout]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: addresses
  namespace: shop
data:
  CART_ADDRESS: cart:7070
