about: A SealedSecret of strict scope cannot be opened under another name, so a prefix on it is reported.
origin: a public report, https://github.com/bitnami/sealed-secrets/issues/297; input captured from kustomize 5.8.1
items:
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata:
    annotations:
      internal.config.kubernetes.io/prefixes: qa-
      internal.config.kubernetes.io/previousKinds: SealedSecret
      internal.config.kubernetes.io/previousNames: api-keys
      internal.config.kubernetes.io/previousNamespaces: shop
      kustomize.config.k8s.io/id: |
        group: bitnami.com
        kind: SealedSecret
        name: qa-api-keys
        namespace: shop
        version: v1alpha1
    name: qa-api-keys
    namespace: shop
  spec:
    encryptedData:
      TOKEN: AgAAAA==
expect:
  exit: 0
  results:
  - severity: warning
    code: sealed-to-old-name
    resource: SealedSecret/qa-api-keys
    mentions:
    - api-keys
