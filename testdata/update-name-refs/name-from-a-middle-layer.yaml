about: Any earlier name counts, not only the first.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: team-settings-prod
    annotations:
      internal.config.kubernetes.io/prefixes: team-
      internal.config.kubernetes.io/previousKinds: ConfigMap,ConfigMap
      internal.config.kubernetes.io/previousNames: settings,team-settings
      internal.config.kubernetes.io/previousNamespaces: default,default
      internal.config.kubernetes.io/suffixes: -prod
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web-prod
    annotations:
      internal.config.kubernetes.io/previousKinds: Deployment
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/suffixes: -prod
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom:
          - {configMapRef: {name: team-settings}}
          - {configMapRef: {name: settings}}
          image: app:1
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web-prod
      annotations:
        internal.config.kubernetes.io/previousKinds: Deployment
        internal.config.kubernetes.io/previousNames: web
        internal.config.kubernetes.io/previousNamespaces: default
        internal.config.kubernetes.io/suffixes: -prod
    spec:
      template:
        spec:
          containers:
          - name: app
            envFrom:
            - {configMapRef: {name: team-settings-prod}}
            - {configMapRef: {name: team-settings-prod}}
            image: app:1
