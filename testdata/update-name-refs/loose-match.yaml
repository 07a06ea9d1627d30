about: A candidate with no suffix fits a referrer that has one, and whole prefixes are compared.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: blue-settings
    annotations:
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/prefixes: blue-
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: sky-blue-settings
    annotations:
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/prefixes: sky-blue-
- apiVersion: v1
  kind: Pod
  metadata:
    name: blue-web-v2
    annotations:
      internal.config.kubernetes.io/previousKinds: Pod
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/prefixes: blue-
      internal.config.kubernetes.io/suffixes: -v2
  spec:
    volumes:
    - configMap: {name: settings}
expect:
  exit: 0
  changed:
  - at: 2
    apiVersion: v1
    kind: Pod
    metadata:
      name: blue-web-v2
      annotations:
        internal.config.kubernetes.io/previousKinds: Pod
        internal.config.kubernetes.io/previousNames: web
        internal.config.kubernetes.io/previousNamespaces: default
        internal.config.kubernetes.io/prefixes: blue-
        internal.config.kubernetes.io/suffixes: -v2
    spec:
      volumes:
      - configMap: {name: blue-settings}
