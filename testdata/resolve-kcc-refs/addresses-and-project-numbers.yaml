about: A direct referrer keeps an address by name where the API holds an IP address. A reservation takes projects/ID, which its controller turns into the number.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {mode: external, project: shop-prod}}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: front}
  spec: {location: global}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeForwardingRule
  metadata: {name: front, annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}}
  spec: {location: global, ipAddress: {addressRef: {name: front}}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterInterface
  metadata: {name: uplink, annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}}
  spec: {privateIpAddressRef: {name: front}}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: mail-prod}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeReservation
  metadata: {name: spare, annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}}
  spec: {shareSettings: {projectMap: [{value: {projectIDRef: {name: mail-prod}}}]}}
expect:
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeReservation
    metadata: {name: spare, annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}}
    spec: {shareSettings: {projectMap: [{value: {projectIDRef: {external: projects/mail-prod}}}]}}
  results:
  - {severity: warning, code: left-by-name, resource: ComputeForwardingRule/front}
  - {severity: warning, code: left-by-name, resource: ComputeRouterInterface/uplink}
