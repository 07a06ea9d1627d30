about: A resource that kustomize prefixed gains the earlier names, and keeps its own.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames: [{kind: ConfigMap, from: settings, to: storefront}]
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: eu-storefront
    annotations:
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: storefront
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/prefixes: eu-
      kustomize.config.k8s.io/id: 'name: eu-storefront'
- apiVersion: v1
  kind: Pod
  metadata:
    name: eu-web
    annotations:
      internal.config.kubernetes.io/previousKinds: Pod
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/prefixes: eu-
      kustomize.config.k8s.io/id: 'name: eu-web'
  spec:
    volumes:
    - configMap: {name: settings}
expect:
  exit: 0
  changed:
  - at: 1
    apiVersion: v1
    kind: Pod
    metadata:
      name: eu-web
      annotations:
        internal.config.kubernetes.io/previousKinds: Pod
        internal.config.kubernetes.io/previousNames: web
        internal.config.kubernetes.io/previousNamespaces: default
        internal.config.kubernetes.io/prefixes: eu-
        kustomize.config.k8s.io/id: 'name: eu-web'
    spec:
      volumes:
      - configMap: {name: eu-storefront}
