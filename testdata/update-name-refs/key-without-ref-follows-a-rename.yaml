about: A reference at a key that does not end in Ref follows a rename.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: ComputeNetwork, from: vpc, to: main}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: shop}
  spec: {resourceID: vpc}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeFirewallPolicyRule
  metadata: {name: deny, namespace: shop}
  spec:
    targetResources:
    - {name: vpc}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeNetwork
    metadata: {name: main, namespace: shop}
    spec: {resourceID: vpc}
    at: 0
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeFirewallPolicyRule
    metadata: {name: deny, namespace: shop}
    spec:
      targetResources:
      - {name: main}
