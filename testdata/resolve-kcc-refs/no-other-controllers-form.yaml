about: With no project, a cloud-assigned ID, no controller or one that ignores `external`, the reference stays by name.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouter
  metadata: {name: edge, namespace: shop}
  spec:
    region: europe-west1
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata:
    name: out
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    routerRef: {name: edge}
- apiVersion: documentai.cnrm.cloud.google.com/v1beta1
  kind: DocumentAIProcessor
  metadata: {name: ocr, namespace: shop}
  spec:
    location: eu
    projectRef: {external: shop-prod}
- apiVersion: documentai.cnrm.cloud.google.com/v1beta1
  kind: DocumentAIProcessorVersion
  metadata: {name: v1, namespace: shop}
  spec:
    processorRef: {name: ocr}
- apiVersion: bigtable.cnrm.cloud.google.com/v1beta1
  kind: BigtableInstance
  metadata: {name: main, namespace: shop}
- apiVersion: bigtable.cnrm.cloud.google.com/v1beta1
  kind: BigtableCluster
  metadata: {name: one, namespace: shop}
  spec:
    instanceRef: {name: main}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: db, namespace: shop}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata:
    name: ledger
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    instanceRef: {name: db}
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: assets, namespace: shop}
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageManagedFolder
  metadata: {name: img, namespace: shop}
  spec:
    storagebucketRef: {name: assets}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ComputeRouterNAT/out
    field: spec.routerRef
    code: unknown-value
    mentions: [cnrm.cloud.google.com/project-id]
  - severity: warning
    resource: DocumentAIProcessorVersion/v1
    field: spec.processorRef
    code: unknown-value
    mentions: [resourceID]
  - severity: warning
    resource: BigtableCluster/one
    field: spec.instanceRef
    code: left-by-name
    mentions: [no controller]
  - severity: warning
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: left-by-name
    mentions: [reconciler]
  - severity: warning
    resource: StorageManagedFolder/img
    field: spec.storagebucketRef
    code: left-by-name
    mentions: [direct]
