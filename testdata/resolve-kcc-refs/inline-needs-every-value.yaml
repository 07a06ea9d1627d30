about: Inline reports every reference that has no value, and then changes nothing.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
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
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: front, namespace: shop}
  spec: {location: global}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeForwardingRule
  metadata: {name: http, namespace: shop}
  spec: {location: global, ipAddress: {addressRef: {name: front}}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeFirewall
  metadata: {name: fine, namespace: shop}
  spec:
    allow:
    - {protocol: tcp}
    networkRef: {external: default}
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
  - severity: error
    resource: ComputeForwardingRule/http
    field: spec.ipAddress.addressRef
    code: unknown-value
    mentions: [front, address]
