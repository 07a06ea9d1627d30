about: Where several resources had the name, a shape is pointed out and fails nothing.
items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: blue
    namespace: shop
    annotations: {internal.kpt.dev/upstream-identifier: '|Secret|shop|login'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: green
    namespace: shop
    annotations: {internal.kpt.dev/upstream-identifier: '|Secret|shop|login'}
- apiVersion: example.com/v1
  kind: Backup
  metadata: {name: nightly, namespace: shop}
  spec:
    secretRef: {name: login}
expect:
  exit: 0
  results:
  - {severity: info, code: possible-reference, resource: Backup/nightly, field: 'spec.secretRef.name', mentions: [shop/blue, shop/green]}
