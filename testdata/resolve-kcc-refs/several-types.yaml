about: The key that is present picks the type; a Google APIs bundle is left as it is.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeHealthCheck
  metadata:
    name: ping
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  spec: {location: global}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    selfLink: https://www.googleapis.com/compute/v1/projects/shop-prod/global/healthChecks/ping
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeHTTPHealthCheck
  metadata:
    name: legacy
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    selfLink: https://www.googleapis.com/compute/v1/projects/shop-prod/global/httpHealthChecks/legacy
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeTargetHTTPProxy
  metadata:
    name: front
    namespace: shop
    annotations:
      cnrm.cloud.google.com/project-id: shop-prod
      config.kubernetes.io/local-config: 'true'
  spec: {location: global}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    selfLink: https://www.googleapis.com/compute/v1/projects/shop-prod/global/targetHttpProxies/front
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeBackendService
  metadata: {name: web, namespace: shop}
  spec:
    location: global
    healthChecks:
    - {httpHealthCheckRef: {name: legacy}}
    - {healthCheckRef: {name: ping}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeForwardingRule
  metadata: {name: http, namespace: shop}
  spec:
    location: global
    portRange: '80'
    target: {targetHTTPProxyRef: {name: front}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeForwardingRule
  metadata: {name: apis, namespace: shop}
  spec:
    location: global
    networkRef: {external: projects/shop-prod/global/networks/default}
    target: {googleAPIsBundle: all-apis}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeBackendService
    metadata: {name: web, namespace: shop}
    spec:
      location: global
      healthChecks:
      - https://www.googleapis.com/compute/v1/projects/shop-prod/global/httpHealthChecks/legacy
      - https://www.googleapis.com/compute/v1/projects/shop-prod/global/healthChecks/ping
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeForwardingRule
    metadata: {name: http, namespace: shop}
    spec:
      location: global
      portRange: '80'
      target: https://www.googleapis.com/compute/v1/projects/shop-prod/global/targetHttpProxies/front
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeForwardingRule
    metadata: {name: apis, namespace: shop}
    spec:
      location: global
      network: projects/shop-prod/global/networks/default
      target: {googleAPIsBundle: all-apis}
