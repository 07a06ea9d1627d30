about: Config Connector refuses another project, and a change to a field that its CRD describes as immutable.
base:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: web, namespace: shop}
  spec: {location: global, description: The shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: acquired, namespace: shop}
  spec: {location: global}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: moved, namespace: shop, annotations: {cnrm.cloud.google.com/project-id: shop-test}}
  spec: {location: global}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: main, namespace: shop}
  spec: {routingMode: REGIONAL}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: web, namespace: shop}
  spec: {location: global, description: The front door}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: acquired, namespace: shop}
  spec: {location: global, resourceID: acquired}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: moved, namespace: shop, annotations: {cnrm.cloud.google.com/project-id: shop-prod}}
  spec: {location: global}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: main, namespace: shop}
  spec: {routingMode: GLOBAL}
expect:
  exit: 1
  results:
  - {severity: error, resource: ComputeAddress/web, code: immutable-field, field: 'spec.description'}
  - {severity: error, resource: ComputeAddress/moved, code: immutable-field, mentions: [project]}
