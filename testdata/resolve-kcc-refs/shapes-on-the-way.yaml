about: A scalar on the way to several references is one error; a null is no reference, but in a list it is an error.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeInstance
  metadata: {name: vm}
  spec: {networkInterface: [none, null], bootDisk: null}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLUser
  metadata: {name: text}
  spec: none
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: unset}
  spec: {instanceRef: null}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeFirewall
  metadata: {name: holes}
  spec: {targetServiceAccounts: [null, [a]]}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeURLMap
  metadata: {name: map}
  spec: {location: global, defaultService: {backendServiceRef: web}}
- apiVersion: accesscontextmanager.cnrm.cloud.google.com/v1beta1
  kind: AccessContextManagerAccessLevel
  metadata: {name: staff}
  spec: {basic: {conditions: [{members: [{user: 7}]}]}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeDisk
  metadata: {name: disk}
  spec: {location: global, imageRef: wrong}
expect:
  exit: 1
  results:
  - severity: error
    resource: ComputeInstance/vm
    field: spec.networkInterface[0]
    code: invalid-field
  - severity: error
    resource: SQLUser/text
    field: spec
    code: invalid-field
  - severity: error
    resource: ComputeFirewall/holes
    field: spec.targetServiceAccounts[0]
    code: invalid-field
  - severity: error
    resource: ComputeFirewall/holes
    field: spec.targetServiceAccounts[1]
    code: invalid-field
  - severity: error
    resource: ComputeURLMap/map
    field: spec.defaultService.backendServiceRef
    code: invalid-field
  - severity: error
    resource: AccessContextManagerAccessLevel/staff
    field: spec.basic.conditions[0].members[0].user
    code: invalid-field
  - severity: error
    resource: ComputeDisk/disk
    field: spec.location
    code: invalid-location
    mentions: [zone, region]
