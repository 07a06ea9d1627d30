about: A status that YAML reads as a number or a boolean is named as the cause.
items:
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: dev}
  status: {conditions: [{type: Ready, status: 'True'}], number: 4417}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: ResourceManagerLien
  metadata: {name: keep}
  spec: {parent: {projectRef: {name: dev}}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: orders}
  status: {conditions: [{type: Ready, status: true}]}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: ledger}
  spec: {instanceRef: {name: orders}}
expect:
  exit: 1
  results:
  - severity: error
    resource: ResourceManagerLien/keep
    field: spec.parent.projectRef
    code: invalid-target
    mentions: [number, quotes]
  - severity: warning
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: unready-target
    mentions: [string]
