about: A Service's old name in an argument is reported when kustomize made the rename.
origin: a public report, https://github.com/argoproj/argo-cd/issues/2302; input captured from kustomize 5.8.1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Pod
      internal.config.kubernetes.io/previousNames: api
      internal.config.kubernetes.io/previousNamespaces: shop
      kustomize.config.k8s.io/id: |
        kind: Pod
        name: eu-api
        namespace: shop
        version: v1
    name: eu-api
    namespace: shop
  spec:
    containers:
    - args:
      - --cache
      - sessions:6379
      image: example.com/api:1
      name: app
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Service
      internal.config.kubernetes.io/previousNames: sessions
      internal.config.kubernetes.io/previousNamespaces: shop
      kustomize.config.k8s.io/id: |
        kind: Service
        name: eu-sessions
        namespace: shop
        version: v1
    name: eu-sessions
    namespace: shop
expect:
  exit: 0
  results:
  - severity: warning
    code: old-host-name
    resource: Pod/eu-api
    mentions:
    - sessions
    - eu-sessions
