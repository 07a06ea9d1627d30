about: A prefix reaches every reference in a pod template, and a Secret from outside the package keeps its name.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: eu-settings
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: Secret
  metadata:
    name: eu-token
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Secret
      internal.config.kubernetes.io/previousNames: token
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: eu-shop
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: ServiceAccount
      internal.config.kubernetes.io/previousNames: shop
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: eu-uploads
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: PersistentVolumeClaim
      internal.config.kubernetes.io/previousNames: uploads
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: eu-shop
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Deployment
      internal.config.kubernetes.io/previousNames: shop
      internal.config.kubernetes.io/previousNamespaces: default
  spec:
    template:
      spec:
        containers:
        - name: app
          env:
          - name: settings
            valueFrom: {secretKeyRef: {name: token, key: token}}
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
        imagePullSecrets: [{name: registry-login}]
        serviceAccountName: shop
        volumes:
        - {name: uploads, persistentVolumeClaim: {claimName: uploads}}
        - name: all
          projected: {sources: [{configMap: {name: settings}}, {secret: {name: token}}]}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: eu-shop
      annotations:
        internal.config.kubernetes.io/prefixes: eu-
        internal.config.kubernetes.io/previousKinds: Deployment
        internal.config.kubernetes.io/previousNames: shop
        internal.config.kubernetes.io/previousNamespaces: default
    spec:
      template:
        spec:
          containers:
          - name: app
            env:
            - name: settings
              valueFrom: {secretKeyRef: {name: eu-token, key: token}}
            envFrom: [{configMapRef: {name: eu-settings}}]
            image: app:1
          imagePullSecrets: [{name: registry-login}]
          serviceAccountName: eu-shop
          volumes:
          - {name: uploads, persistentVolumeClaim: {claimName: eu-uploads}}
          - name: all
            projected:
              sources: [{configMap: {name: eu-settings}}, {secret: {name: eu-token}}]
