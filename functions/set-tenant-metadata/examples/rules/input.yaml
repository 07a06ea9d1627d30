apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: oil
spec:
  rules:
    - enforce:
        metadata:
          - apiGroups: [v1, apps]
            kinds: [Deployment, Pod]
            labels:
              team:
                managed: "{{ .tenant.metadata.name }}"
    - namespaceSelector:
        matchLabels:
          env: prod
      enforce:
        metadata:
          - kinds: [Pod]
            labels:
              tier:
                default: gold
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
        - name: app
          image: example.com/web:1
