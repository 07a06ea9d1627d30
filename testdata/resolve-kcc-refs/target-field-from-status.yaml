about: A target in another namespace and project gives its self link, under the field's name; a stub is itself left alone.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata:
    name: shared
    namespace: network
    annotations:
      cnrm.cloud.google.com/project-id: net-host
      config.kubernetes.io/local-config: 'true'
  spec: {region: europe-west1, networkRef: {name: elsewhere}}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    selfLink: https://www.googleapis.com/compute/v1/projects/net-host/regions/europe-west1/subnetworks/shared
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata:
    name: ilb
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  spec:
    location: europe-west1
    addressType: INTERNAL
    subnetworkRef: {name: shared, namespace: network}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeAddress
    metadata:
      name: ilb
      namespace: shop
      annotations: {cnrm.cloud.google.com/project-id: shop-prod}
    spec:
      location: europe-west1
      addressType: INTERNAL
      subnetwork: https://www.googleapis.com/compute/v1/projects/net-host/regions/europe-west1/subnetworks/shared
