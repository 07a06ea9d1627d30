about: Each copy of a base refers to the ConfigMap that got the same prefixes.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: prod-blue-settings
    annotations:
      internal.config.kubernetes.io/prefixes: blue-,prod-
      internal.config.kubernetes.io/previousKinds: ConfigMap,ConfigMap
      internal.config.kubernetes.io/previousNames: settings,blue-settings
      internal.config.kubernetes.io/previousNamespaces: default,default
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: prod-blue-web
    annotations:
      internal.config.kubernetes.io/prefixes: blue-,prod-
      internal.config.kubernetes.io/previousKinds: Deployment,Deployment
      internal.config.kubernetes.io/previousNames: web,blue-web
      internal.config.kubernetes.io/previousNamespaces: default,default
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
    name: prod-green-settings
    annotations:
      internal.config.kubernetes.io/prefixes: green-,prod-
      internal.config.kubernetes.io/previousKinds: ConfigMap,ConfigMap
      internal.config.kubernetes.io/previousNames: settings,green-settings
      internal.config.kubernetes.io/previousNamespaces: default,default
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: prod-green-web
    annotations:
      internal.config.kubernetes.io/prefixes: green-,prod-
      internal.config.kubernetes.io/previousKinds: Deployment,Deployment
      internal.config.kubernetes.io/previousNames: web,green-web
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
      name: prod-blue-web
      annotations:
        internal.config.kubernetes.io/prefixes: blue-,prod-
        internal.config.kubernetes.io/previousKinds: Deployment,Deployment
        internal.config.kubernetes.io/previousNames: web,blue-web
        internal.config.kubernetes.io/previousNamespaces: default,default
    spec:
      template:
        spec:
          containers:
          - name: app
            envFrom: [{configMapRef: {name: prod-blue-settings}}]
            image: app:1
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: prod-green-web
      annotations:
        internal.config.kubernetes.io/prefixes: green-,prod-
        internal.config.kubernetes.io/previousKinds: Deployment,Deployment
        internal.config.kubernetes.io/previousNames: web,green-web
        internal.config.kubernetes.io/previousNamespaces: default,default
    spec:
      template:
        spec:
          containers:
          - name: app
            envFrom: [{configMapRef: {name: prod-green-settings}}]
            image: app:1
