about: Renaming a custom resource warns of a reference to what its controller may name after it.
needs: [kustomize]
files:
  app/kustomization.yaml: |
    namespace: shop
    resources: [all.yaml]
  app/all.yaml: |
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: db}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - name: app
          image: shop:1
          envFrom:
            - secretRef: {name: db-app}
            - secretRef: {name: other}
run: [rename, Cluster, db, orders]
expect:
  exit: 0
  findings:
    - {severity: warning, file: app/all.yaml, line: 13, mentions: [db-app]}
  files:
    app/all.yaml: {has: ["{name: orders}", "{name: db-app}"]}
