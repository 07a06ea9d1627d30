about: A Secret with no stated name follows its maker, unless the maker only merges or a Secret in the package has the name.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: ExternalSecret, from: a, to: new-a}
    - {kind: ExternalSecret, from: b, to: new-b}
    - {kind: ExternalSecret, from: c, to: new-c}
    - {kind: ExternalSecret, from: d, to: new-d}
    - {kind: Secret, from: e, to: new-e}
    - {kind: Secret, from: f, to: new-f}
items:
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: b, namespace: shop}
  spec:
    target: {creationPolicy: Merge}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: c, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata: {name: c, namespace: shop}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: d, namespace: shop}
  spec:
    target: {name: d}
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: e, namespace: shop}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: f, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata: {name: f, namespace: shop}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web, namespace: shop}
  imagePullSecrets: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}, {name: f}]
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: new-a, namespace: shop}
  - at: 1
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: new-b, namespace: shop}
    spec:
      target: {creationPolicy: Merge}
  - at: 2
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: new-c, namespace: shop}
  - at: 4
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: new-d, namespace: shop}
    spec:
      target: {name: d}
  - at: 5
    apiVersion: bitnami.com/v1alpha1
    kind: SealedSecret
    metadata: {name: new-e, namespace: shop}
  - at: 6
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: f, namespace: shop}
    spec:
      target: {name: new-f}
  - at: 7
    apiVersion: v1
    kind: Secret
    metadata: {name: new-f, namespace: shop}
  - at: 8
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: web, namespace: shop}
    imagePullSecrets: [{name: new-a}, {name: b}, {name: c}, {name: d}, {name: new-e}, {name: new-f}]
  results:
  - {severity: warning, code: sealed-to-old-name, resource: SealedSecret/e, field: 'metadata.name', mentions: [shop/e, shop/new-e]}
