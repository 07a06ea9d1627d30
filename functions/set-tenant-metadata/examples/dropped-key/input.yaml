# This package was rendered while the Tenant still had the labels `team` and `tier`.
apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: oil
spec:
  owners:
    - kind: Group
      name: oil-admins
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
    team: oil
    tier: gold
  annotations:
    preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":{"value":"oil","was":"shop"},"tier":"gold"}}'
spec:
  selector:
    app: web
  ports:
    - port: 80
