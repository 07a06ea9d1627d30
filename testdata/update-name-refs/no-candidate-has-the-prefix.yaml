about: When the prefixes rule out every candidate the reference stays, with a warning.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: blue-settings
    annotations:
      internal.config.kubernetes.io/prefixes: blue-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: green-settings
    annotations:
      internal.config.kubernetes.io/prefixes: green-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: red-web
    annotations:
      internal.config.kubernetes.io/prefixes: red-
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
    code: no-matching-target
    resource: Deployment/red-web
    field: spec.template.spec.containers[0].envFrom[0].configMapRef.name
    mentions: [blue-settings, green-settings]
