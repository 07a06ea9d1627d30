about: Each cycle is one error on its first member; a loop with a live member is none.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterInterface
  metadata: {name: nic-east, namespace: shop}
  spec:
    region: europe-west1
    routerRef: {external: edge}
    redundantInterfaceRef: {name: nic-west}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterInterface
  metadata: {name: nic-west, namespace: shop}
  spec:
    region: europe-west1
    routerRef: {external: edge}
    redundantInterfaceRef: {name: nic-east}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: replica, namespace: shop}
  spec:
    region: europe-west1
    databaseVersion: POSTGRES_16
    settings: {tier: db-g1-small}
    masterInstanceRef: {name: replica}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterInterface
  metadata: {name: nic-old, namespace: shop}
  spec:
    region: europe-west1
    routerRef: {external: edge}
    redundantInterfaceRef: {name: nic-new}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterInterface
  metadata: {name: nic-new, namespace: shop}
  spec:
    region: europe-west1
    routerRef: {external: edge}
    redundantInterfaceRef: {name: nic-old}
expect:
  exit: 1
  results:
  - severity: error
    resource: ComputeRouterInterface/nic-east
    code: reference-cycle
    mentions: [nic-east, nic-west]
  - severity: error
    resource: SQLInstance/replica
    code: reference-cycle
    mentions: [replica]
