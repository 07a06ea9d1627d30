about: In check mode a target that is absent or not ready is a warning.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata:
    name: vpc
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  status:
    conditions:
    - {type: Ready, status: 'False', reason: UpdateFailed}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: apps, namespace: shop}
  spec:
    region: europe-west1
    ipCidrRange: 10.8.0.0/20
    networkRef: {name: vpc}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: ledger, namespace: shop}
  spec: {instanceRef: {name: orders, namespace: databases}}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ComputeSubnetwork/apps
    field: spec.networkRef
    code: unready-target
    mentions: [vpc, UpdateFailed]
  - severity: warning
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: missing-target
    mentions: [SQLInstance, orders, databases]
