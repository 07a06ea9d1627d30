about: Compute self links come from the ID, the location and the project of targets that have no status.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: shop}
  spec: {resourceID: shop-vpc}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: apps, namespace: shop}
  spec:
    region: europe-west1
    ipCidrRange: 10.8.0.0/20
    networkRef: {name: vpc}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeDisk
  metadata: {name: data, namespace: shop}
  spec: {location: europe-west1-b}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeHealthCheck
  metadata: {name: ping, namespace: shop}
  spec: {location: europe-west1}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeInstance
  metadata: {name: worker, namespace: shop}
  spec:
    zone: europe-west1-b
    machineType: e2-small
    attachedDisk:
    - {sourceDiskRef: {name: data}}
    networkInterface:
    - {subnetworkRef: {name: apps}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeBackendService
  metadata: {name: web, namespace: shop}
  spec:
    location: europe-west1
    healthChecks:
    - {healthCheckRef: {name: ping}}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeSubnetwork
    metadata: {name: apps, namespace: shop}
    spec:
      region: europe-west1
      ipCidrRange: 10.8.0.0/20
      network: https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/shop-vpc
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeInstance
    metadata: {name: worker, namespace: shop}
    spec:
      zone: europe-west1-b
      machineType: e2-small
      attachedDisk:
      - source: https://www.googleapis.com/compute/v1/projects/shop-prod/zones/europe-west1-b/disks/data
      networkInterface:
      - subnetwork: https://www.googleapis.com/compute/v1/projects/shop-prod/regions/europe-west1/subnetworks/apps
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeBackendService
    metadata: {name: web, namespace: shop}
    spec:
      location: europe-west1
      healthChecks:
      - https://www.googleapis.com/compute/v1/projects/shop-prod/regions/europe-west1/healthChecks/ping
