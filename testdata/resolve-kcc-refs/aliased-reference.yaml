about: A reference that is shared through an anchor gets each place's own value.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: external, project: shop}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: apps}
  spec: {networkRef: &vpc {name: vpc}}
- apiVersion: servicenetworking.cnrm.cloud.google.com/v1beta1
  kind: ServiceNetworkingConnection
  metadata: {name: peering}
  spec: {networkRef: *vpc}
- apiVersion: filestore.cnrm.cloud.google.com/v1beta1
  kind: FilestoreInstance
  metadata: {name: share}
  spec: {networkRef: *vpc}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeSubnetwork
    metadata: {name: apps}
    spec: {networkRef: {external: 'https://www.googleapis.com/compute/v1/projects/shop/global/networks/vpc'}}
  - apiVersion: servicenetworking.cnrm.cloud.google.com/v1beta1
    kind: ServiceNetworkingConnection
    metadata: {name: peering}
    spec: {networkRef: {external: vpc}}
  results:
  - severity: warning
    resource: FilestoreInstance/share
    field: spec.networkRef
    code: left-by-name
    mentions: [vpc]
