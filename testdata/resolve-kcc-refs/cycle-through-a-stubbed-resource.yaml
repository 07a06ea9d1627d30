about: A stub of a resource that is in the package does not hide its cycle.
items:
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: a, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {masterInstanceRef: {name: b}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: b}
  spec: {masterInstanceRef: {name: a}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: a}
  spec: {masterInstanceRef: {name: b}}
expect:
  exit: 1
  results:
  - severity: error
    resource: SQLInstance/b
    field: spec.masterInstanceRef
    code: reference-cycle
    mentions: [SQLInstance a, SQLInstance b, external]
