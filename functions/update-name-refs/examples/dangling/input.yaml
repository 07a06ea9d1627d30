apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: shop
data:
  LOCALE: en-GB
---
apiVersion: v1
kind: Pod
metadata:
  name: report
  namespace: shop
spec:
  serviceAccountName: default
  containers:
    - name: app
      image: example.com/report:2.0
      envFrom:
        - configMapRef: {name: setings}
        - configMapRef: {name: overrides, optional: true}
        - secretRef: {name: db-login}
