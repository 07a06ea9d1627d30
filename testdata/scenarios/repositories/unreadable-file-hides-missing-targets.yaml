about: A manifest that does not parse is an error, and does not hide a misspelled reference in another file.
files:
  app/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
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
            - name: web
              image: example.com/web:1
              envFrom:
                - configMapRef: {name: settings}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: setings
      namespace: shop
    data:
      mode: live
  app/role.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: {{ .Name }}-admin
      namespace: shop
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: app/role.yaml}
    - {severity: warning, file: app/all.yaml, mentions: [settings, setings]}
