about: The canary copy of a base follows its own ConfigMap, though the plain copy still holds the old name.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
    annotations:
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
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
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: canary-settings
    namespace: shop
    annotations:
      internal.config.kubernetes.io/prefixes: canary-
      internal.config.kubernetes.io/previousKinds: ConfigMap,ConfigMap
      internal.config.kubernetes.io/previousNames: settings,canary-settings
      internal.config.kubernetes.io/previousNamespaces: default,default
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: canary-web
    namespace: shop
    annotations:
      internal.config.kubernetes.io/prefixes: canary-
      internal.config.kubernetes.io/previousKinds: Deployment,Deployment
      internal.config.kubernetes.io/previousNames: web,canary-web
      internal.config.kubernetes.io/previousNamespaces: default,default
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: canary-web
      namespace: shop
      annotations:
        internal.config.kubernetes.io/prefixes: canary-
        internal.config.kubernetes.io/previousKinds: Deployment,Deployment
        internal.config.kubernetes.io/previousNames: web,canary-web
        internal.config.kubernetes.io/previousNamespaces: default,default
    spec:
      template:
        spec:
          containers:
          - name: app
            envFrom: [{configMapRef: {name: canary-settings}}]
            image: app:1
