about: In cluster mode, a ConfigConnectorContext chooses nothing.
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
- apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnector
  metadata: {name: configconnector.core.cnrm.cloud.google.com, namespace: shop}
  spec:
    mode: cluster
- apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata: {name: configconnectorcontext.core.cnrm.cloud.google.com, namespace: shop}
  spec:
    experiments: {controllerOverrides: {ComputeRouterNAT.compute.cnrm.cloud.google.com: direct}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata: {name: a, namespace: shop}
  spec:
    routerRef: {name: edge, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRouterNAT
    metadata: {name: a, namespace: shop}
    spec:
      routerRef: {external: edge}
