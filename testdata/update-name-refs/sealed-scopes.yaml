about: A SealedSecret's scope frees its name or its namespace too, and its template may show that it was sealed for the overlay.
items:
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata:
    name: a
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: SealedSecret
      internal.config.kubernetes.io/previousNames: a
      internal.config.kubernetes.io/previousNamespaces: shop
      sealedsecrets.bitnami.com/namespace-wide: 'true'
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata:
    name: p-b
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: SealedSecret
      internal.config.kubernetes.io/previousNames: b
      internal.config.kubernetes.io/previousNamespaces: shop
      sealedsecrets.bitnami.com/cluster-wide: 'true'
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata:
    name: c
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: SealedSecret
      internal.config.kubernetes.io/previousNames: c
      internal.config.kubernetes.io/previousNamespaces: default
  spec:
    template:
      metadata: {name: c, namespace: prod}
expect:
  exit: 0
  results:
  - {severity: warning, code: sealed-to-old-name, resource: SealedSecret/a, field: 'metadata.namespace', mentions: [shop/a, prod/a]}
