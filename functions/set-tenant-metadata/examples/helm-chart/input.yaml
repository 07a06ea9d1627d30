---
# Source: shop/templates/service.yaml
apiVersion: v1
kind: Service
metadata:
  name: shop
  annotations:
    networking.gke.io/load-balancer-type: External
spec:
  type: LoadBalancer
  selector:
    app: shop
  ports:
    - port: 443
