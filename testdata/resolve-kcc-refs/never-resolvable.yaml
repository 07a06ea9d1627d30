about: Two parents, a kind that takes only external, an empty resourceID and a live target without the field are errors.
items:
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: shop-dev, namespace: shop}
  spec:
    name: Shop dev
    folderRef: {external: '5520'}
    organizationRef: {external: '8841'}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Folder
  metadata: {name: retail, namespace: shop}
  spec: {displayName: Retail, organizationRef: {name: example-org}}
- apiVersion: logging.cnrm.cloud.google.com/v1beta1
  kind: LoggingLogBucket
  metadata: {name: audit, namespace: shop}
  spec:
    location: global
    projectRef: {external: projects/shop-prod}
- apiVersion: logging.cnrm.cloud.google.com/v1beta1
  kind: LoggingLogSink
  metadata: {name: audit, namespace: shop}
  spec:
    projectRef: {external: shop-prod}
    destination: {loggingLogBucketRef: {name: audit}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: orders, namespace: shop}
  spec:
    region: europe-west1
    databaseVersion: POSTGRES_16
    settings: {tier: db-g1-small}
    resourceID: ''
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: ledger, namespace: shop}
  spec: {instanceRef: {name: orders}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata:
    name: vpc
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: apps, namespace: shop}
  spec:
    region: europe-west1
    ipCidrRange: 10.8.0.0/20
    networkRef: {name: vpc}
expect:
  exit: 1
  results:
  - severity: error
    resource: Project/shop-dev
    field: spec
    code: several-parents
    mentions: [folderRef, organizationRef]
  - severity: error
    resource: Folder/retail
    field: spec.organizationRef
    code: invalid-reference
    mentions: [external]
  - severity: error
    resource: LoggingLogSink/audit
    field: spec.destination.loggingLogBucketRef
    code: invalid-reference
    mentions: [external]
  - severity: error
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: invalid-target
  - severity: error
    resource: ComputeSubnetwork/apps
    field: spec.networkRef
    code: invalid-target
    mentions: [vpc, selfLink]
