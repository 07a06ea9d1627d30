about: A route's meshes are references though the key does not end in Ref, so a misspelled one is reported.
origin: a public report, https://github.com/GoogleCloudPlatform/k8s-config-connector/issues/602; the misspelling is ours
items:
- apiVersion: networkservices.cnrm.cloud.google.com/v1beta1
  kind: NetworkServicesMesh
  metadata:
    name: backbone
    namespace: net
  spec:
    location: global
    projectRef:
      external: projects/shop-prod
- apiVersion: networkservices.cnrm.cloud.google.com/v1beta1
  kind: NetworkServicesGRPCRoute
  metadata:
    name: orders
    namespace: net
  spec:
    location: global
    projectRef:
      external: projects/shop-prod
    hostnames:
    - orders.example.com
    meshes:
    - name: backbone
    - name: backbon
expect:
  exit: 0
  results:
  - severity: warning
    resource: NetworkServicesGRPCRoute/orders
    field: spec.meshes[1]
    code: missing-target
    mentions:
    - backbon
