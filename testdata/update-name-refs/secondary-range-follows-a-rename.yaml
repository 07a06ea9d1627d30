about: A reference in a subnetwork's secondary range follows a rename, at the path that the CRD gives.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: NetworkConnectivityInternalRange, from: pods, to: pod-range}
items:
- apiVersion: networkconnectivity.cnrm.cloud.google.com/v1alpha1
  kind: NetworkConnectivityInternalRange
  metadata: {name: pods, namespace: shop}
  spec: {resourceID: pods, location: global}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: nodes, namespace: shop}
  spec:
    region: europe-west1
    secondaryIpRange:
    - rangeName: pods
      reservedInternalRangeRef: {name: pods}
expect:
  exit: 0
  changed:
  - apiVersion: networkconnectivity.cnrm.cloud.google.com/v1alpha1
    kind: NetworkConnectivityInternalRange
    metadata: {name: pod-range, namespace: shop}
    spec: {resourceID: pods, location: global}
    at: 0
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeSubnetwork
    metadata: {name: nodes, namespace: shop}
    spec:
      region: europe-west1
      secondaryIpRange:
      - rangeName: pods
        reservedInternalRangeRef: {name: pod-range}
