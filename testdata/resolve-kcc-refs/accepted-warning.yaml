about: An accepted warning is info under strict.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {strict: 'true'}
items:
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: ledger, annotations: {preadmit.dev/accept: missing-target}}
  spec: {instanceRef: {name: orders}}
expect:
  exit: 0
  results:
  - severity: info
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: missing-target
