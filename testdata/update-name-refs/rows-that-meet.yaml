about: Rows that reach one name make one reference, with all their kinds, and a map if either is.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    dangling: warning
    nameReference:
    - {kind: Secret, fieldSpecs: [{kind: Backup, path: spec/sources/name}]}
    - {kind: Vault, version: v2, fieldSpecs: [{kind: Backup, path: spec/sources}]}
    - {fieldSpecs: [{version: v1, path: spec/anything}, {version: v2, path: spec}]}
items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: key
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|shop|token'
- apiVersion: example.com/v2
  kind: Vault
  metadata:
    name: archive
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: 'example.com|Vault|shop|cold'
- apiVersion: example.com/v1
  kind: Vault
  metadata:
    name: older
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: 'example.com|Vault|shop|cold'
- apiVersion: example.com/v1
  kind: Backup
  metadata: {name: nightly, namespace: shop}
  spec:
    sources:
    - {name: token}
    - {name: cold}
    - {name: nothing}
    anything: [token, '', null]
expect:
  exit: 0
  changed:
  - at: 3
    apiVersion: example.com/v1
    kind: Backup
    metadata: {name: nightly, namespace: shop}
    spec:
      sources:
      - {name: key, namespace: shop}
      - {name: archive, namespace: shop}
      - {name: nothing}
      anything: [key, '', null]
  results:
  - {severity: warning, code: missing-target, field: 'spec.sources[2].name', mentions: [Secret, Vault]}
