about: A resource that asks for the direct controller needs the whole path of its router.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouter
  metadata: {name: edge, namespace: shop}
  spec:
    region: europe-west1
    networkRef: {external: vpc}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata:
    name: out
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    region: europe-west1
    routerRef: {name: edge}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRouterNAT
    metadata:
      name: out
      namespace: shop
      annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
    spec:
      region: europe-west1
      routerRef: {external: projects/shop-prod/regions/europe-west1/routers/edge}
