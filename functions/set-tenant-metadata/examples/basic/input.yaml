apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: oil
spec:
  owners:
    - kind: Group
      name: oil-admins
  serviceOptions:
    additionalMetadata:
      labels:
        example.com/cost-center: "0417"
---
apiVersion: v1
kind: Namespace
metadata:
  name: oil-prod
  labels:
    capsule.clastix.io/tenant: oil
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: oil-prod
  labels:
    app: web # the dashboards select on this
spec:
  selector:
    app: web
  ports:
    - port: 80
