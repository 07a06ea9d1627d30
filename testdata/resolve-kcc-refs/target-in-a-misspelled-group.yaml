about: A missing target's message names a resource that only its group kept from being found.
items:
- apiVersion: compute.cnrm.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouter
  metadata: {name: edge, namespace: shop}
  spec:
    networkRef: {name: vpc}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ComputeRouter/edge
    field: spec.networkRef
    code: missing-target
    mentions: [compute.cnrm.google.com/v1beta1]
