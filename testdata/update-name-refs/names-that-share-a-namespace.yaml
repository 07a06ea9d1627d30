about: A `namespace` that two names share follows only if both targets move there.
items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: vault
    annotations: {internal.kpt.dev/upstream-identifier: '|Secret|shop|login'}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: stays, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: goes-along
    namespace: vault
    annotations: {internal.kpt.dev/upstream-identifier: '|ConfigMap|shop|goes-along'}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: goes-elsewhere
    namespace: office
    annotations: {internal.kpt.dev/upstream-identifier: '|ConfigMap|shop|goes-elsewhere'}
- apiVersion: example.com/v1
  kind: Exporter
  metadata: {name: orders, namespace: shop}
  spec:
    sources:
    - {namespace: shop, secretName: login, configMapName: stays}
    - {namespace: shop, secretName: login, configMapName: goes-along}
    - {namespace: shop, secretName: login, configMapName: goes-elsewhere}
expect:
  exit: 0
  changed:
  - apiVersion: example.com/v1
    kind: Exporter
    metadata: {name: orders, namespace: shop}
    spec:
      sources:
      - {namespace: shop, secretName: login, configMapName: stays}
      - {namespace: vault, secretName: login, configMapName: goes-along}
      - {namespace: shop, secretName: login, configMapName: goes-elsewhere}
  results:
  - {severity: info, code: possible-reference, field: 'spec.sources[0].secretName', mentions: [vault/login]}
  - {severity: info, code: possible-reference, field: 'spec.sources[2].secretName', mentions: [vault/login]}
  - {severity: info, code: possible-reference, field: 'spec.sources[2].configMapName', mentions: [office/goes-elsewhere]}
