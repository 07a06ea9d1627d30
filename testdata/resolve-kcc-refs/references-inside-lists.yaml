about: Every element of every list on the way is visited; an address comes from spec first, then from the observed state.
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
    - {type: Ready, status: 'True', reason: UpToDate}
    selfLink: https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/vpc
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: fixed, namespace: shop}
  spec: {location: europe-west1, address: 203.0.113.7}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: assigned, namespace: shop}
  spec: {location: europe-west1}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    observedState: {address: 203.0.113.90}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeInstance
  metadata: {name: gateway, namespace: shop}
  spec:
    zone: europe-west1-b
    machineType: e2-small
    networkInterface:
    - networkRef: {name: vpc}
      accessConfig:
      - {natIpRef: {name: fixed}}
    - networkRef: {external: mgmt}
      accessConfig:
      - {networkTier: STANDARD}
      - {natIpRef: {name: assigned}}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeInstance
    metadata: {name: gateway, namespace: shop}
    spec:
      zone: europe-west1-b
      machineType: e2-small
      networkInterface:
      - network: https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/vpc
        accessConfig:
        - {natIp: 203.0.113.7}
      - network: mgmt
        accessConfig:
        - {networkTier: STANDARD}
        - {natIp: 203.0.113.90}
