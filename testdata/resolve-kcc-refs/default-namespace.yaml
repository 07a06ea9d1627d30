about: The option defaultNamespace places referrers and targets that state none, and picks their Namespace.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: external, defaultNamespace: shop}
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, annotations: {cnrm.cloud.google.com/project-id: shop-prod}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: a, namespace: shop}
  spec: {networkRef: {name: vpc}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: b}
  spec: {networkRef: {name: vpc, namespace: shop}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: c}
  spec: {networkRef: {name: vpc, namespace: default}}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeSubnetwork
    metadata: {name: a, namespace: shop}
    spec: {networkRef: {external: 'https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/vpc'}}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeSubnetwork
    metadata: {name: b}
    spec: {networkRef: {external: 'https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/vpc'}}
  results:
  - severity: warning
    resource: ComputeSubnetwork/c
    field: spec.networkRef
    code: missing-target
    mentions: [default, shop]
