about: An immutable Secret or ConfigMap keeps its data. Other cipher text, or `stringData` in place of `data`, is no change.
base:
- apiVersion: v1
  kind: Secret
  metadata: {name: rotated, namespace: shop}
  immutable: true
  stringData: {token: plum}
- apiVersion: v1
  kind: Secret
  metadata: {name: respelled, namespace: shop}
  immutable: true
  data: {token: cGx1bQ==}
- apiVersion: v1
  kind: Secret
  metadata: {name: encrypted, namespace: shop}
  immutable: true
  stringData: {token: 'ENC[AES256_GCM,data:AAAA,type:str]'}
- apiVersion: v1
  kind: Secret
  metadata: {name: typed, namespace: shop}
  type: Opaque
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: thawed, namespace: shop}
  immutable: true
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: rotated, namespace: shop}
  immutable: true
  stringData: {token: quince}
- apiVersion: v1
  kind: Secret
  metadata: {name: respelled, namespace: shop}
  immutable: true
  stringData: {token: plum}
- apiVersion: v1
  kind: Secret
  metadata: {name: encrypted, namespace: shop}
  immutable: true
  stringData: {token: 'ENC[AES256_GCM,data:BBBB,type:str]'}
- apiVersion: v1
  kind: Secret
  metadata: {name: typed, namespace: shop}
  type: example.com/token
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: thawed, namespace: shop}
  immutable: false
expect:
  exit: 1
  results:
  - {severity: error, resource: Secret/rotated, code: immutable-field, field: 'data'}
  - {severity: error, resource: Secret/typed, code: immutable-field, field: 'type'}
  - {severity: error, resource: ConfigMap/thawed, code: immutable-field, field: 'immutable'}
