about: With strict, given in a ConfigMap, the same findings are errors.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {strict: 'true'}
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
  exit: 1
  results:
  - severity: error
    resource: ComputeSubnetwork/apps
    field: spec.networkRef
    code: unready-target
    mentions: [UpdateFailed]
  - severity: error
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: missing-target
    mentions: [orders]
