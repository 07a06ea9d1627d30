about: A ConfigConnectorContext chooses the controller in its own namespace. One that the kind lacks, or copies that differ, give no value.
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
  kind: ConfigConnectorContext
  metadata:
    name: configconnectorcontext.core.cnrm.cloud.google.com
    namespace: new
    annotations: {config.kubernetes.io/local-config: "true"}
  spec:
    experiments: {controllerOverrides: {ComputeRouterNAT.compute.cnrm.cloud.google.com: direct}}
- apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata: {name: configconnectorcontext.core.cnrm.cloud.google.com, namespace: old}
  spec:
    experiments: {controllerOverrides: {ComputeRouterNAT.compute.cnrm.cloud.google.com: tf}}
- apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata: {name: configconnectorcontext.core.cnrm.cloud.google.com, namespace: odd}
  spec:
    experiments: {controllerOverrides: {ComputeRouterNAT.compute.cnrm.cloud.google.com: dcl}}
- apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata:
    name: configconnectorcontext.core.cnrm.cloud.google.com
    namespace: split
    annotations: {config.kubernetes.io/local-config: "true"}
  spec:
    experiments: {controllerOverrides: {ComputeRouterNAT.compute.cnrm.cloud.google.com: direct}}
- apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata:
    name: configconnectorcontext.core.cnrm.cloud.google.com
    namespace: split
    annotations: {config.kubernetes.io/local-config: "true"}
  spec:
    experiments: {controllerOverrides: {ComputeRouterNAT.compute.cnrm.cloud.google.com: tf}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata: {name: a, namespace: new}
  spec:
    routerRef: {name: edge, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata: {name: b, namespace: old}
  spec:
    routerRef: {name: edge, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata: {name: c, namespace: shop}
  spec:
    routerRef: {name: edge, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata: {name: d, namespace: odd}
  spec:
    routerRef: {name: edge, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata: {name: e, namespace: split}
  spec:
    routerRef: {name: edge, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRouterNAT
    metadata: {name: a, namespace: new}
    spec:
      routerRef: {external: projects/shop-prod/regions/europe-west1/routers/edge}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRouterNAT
    metadata: {name: b, namespace: old}
    spec:
      routerRef: {external: edge}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRouterNAT
    metadata: {name: c, namespace: shop}
    spec:
      routerRef: {external: edge}
  results:
  - severity: warning
    resource: ComputeRouterNAT/d
    field: spec.routerRef
    code: left-by-name
    mentions: [controllerOverrides]
  - severity: warning
    resource: ComputeRouterNAT/e
    field: spec.routerRef
    code: left-by-name
    mentions: [ConfigConnectorContext]
