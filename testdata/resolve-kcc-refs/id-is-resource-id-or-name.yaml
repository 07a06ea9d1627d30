about: With no target field, the value is the resourceID, or else the name, also for a DCL-based target.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: orders, namespace: shop}
  spec:
    region: europe-west1
    databaseVersion: POSTGRES_16
    settings: {tier: db-g1-small}
    resourceID: orders-v2
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: stock, namespace: shop}
  spec:
    region: europe-west1
    databaseVersion: POSTGRES_16
    settings: {tier: db-g1-small}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: ledger, namespace: shop}
  spec: {instanceRef: {name: orders}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLUser
  metadata: {name: picker, namespace: shop}
  spec: {instanceRef: {name: stock}}
- apiVersion: cloudfunctions.cnrm.cloud.google.com/v1beta1
  kind: CloudFunctionsFunction
  metadata: {name: resize, namespace: shop}
  spec:
    resourceID: resize-images
    region: europe-west1
    runtime: go122
    projectRef: {external: shop-prod}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRegionNetworkEndpointGroup
  metadata: {name: resize, namespace: shop}
  spec:
    region: europe-west1
    cloudFunction: {functionRef: {name: resize}}
expect:
  exit: 0
  changed:
  - apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLDatabase
    metadata: {name: ledger, namespace: shop}
    spec: {instance: orders-v2}
  - apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLUser
    metadata: {name: picker, namespace: shop}
    spec: {instance: stock}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRegionNetworkEndpointGroup
    metadata: {name: resize, namespace: shop}
    spec:
      region: europe-west1
      cloudFunction: {function: resize-images}
