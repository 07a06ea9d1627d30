about: A new name that is another resource's earlier name is not written, because kustomize would move it again.
origin: input captured from kustomize 5.8.1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: db-settings
    annotations:
      internal.config.kubernetes.io/prefixes: db-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: db-db-settings
    annotations:
      internal.config.kubernetes.io/prefixes: db-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: db-settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: db-web
    annotations:
      internal.config.kubernetes.io/prefixes: db-
      internal.config.kubernetes.io/previousKinds: Deployment
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: default
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
expect:
  exit: 0
  results:
  - severity: warning
    code: chained-rename
    resource: Deployment/db-web
    field: spec.template.spec.containers[0].envFrom[0].configMapRef.name
    mentions: [db-settings]
