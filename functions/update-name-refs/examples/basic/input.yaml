apiVersion: v1
kind: ConfigMap
metadata:
  name: web-config
  namespace: shop
data:
  LOCALE: en-GB
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: storefront
  namespace: shop
spec:
  selector:
    matchLabels: {app: storefront}
  template:
    metadata:
      labels: {app: storefront}
    spec:
      containers:
        - name: app
          image: example.com/storefront:1.4
          envFrom:
            - configMapRef:
                name: web-config # read once, at start-up
            - secretRef:
                name: web-config
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: settings-editor
  namespace: shop
rules:
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: ["web-config", "banner"]
    verbs: [get, update]
