apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: oil
spec:
  owners:
    - kind: Group
      name: oil-admins
  nodeSelector:
    pool: oil
  namespaceOptions:
    additionalMetadataList:
      - namespaceSelector:
          matchLabels:
            env: prod
        labels:
          example.com/backup: "{{ tenant.name }}-hourly"
  podOptions:
    additionalMetadata:
      labels:
        team: oil
---
apiVersion: v1
kind: Namespace
metadata:
  name: oil-prod
  labels:
    capsule.clastix.io/tenant: oil
    env: prod
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: oil-prod
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.4
