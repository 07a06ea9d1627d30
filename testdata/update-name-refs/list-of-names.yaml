about: Each name in a list is a reference of its own.
origin: ran kustomize 5.8.1
items:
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
  kind: ConfigMap
  metadata:
    name: eu-settings
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: eu-reader
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Role
      internal.config.kubernetes.io/previousNames: reader
      internal.config.kubernetes.io/previousNamespaces: default
  rules:
  - apiGroups: ['']
    resourceNames: [token, outside, settings]
    resources: [secrets, configmaps]
    verbs: [get]
expect:
  exit: 0
  changed:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: eu-reader
      annotations:
        internal.config.kubernetes.io/prefixes: eu-
        internal.config.kubernetes.io/previousKinds: Role
        internal.config.kubernetes.io/previousNames: reader
        internal.config.kubernetes.io/previousNamespaces: default
    rules:
    - apiGroups: ['']
      resourceNames: [eu-token, outside, eu-settings]
      resources: [secrets, configmaps]
      verbs: [get]
