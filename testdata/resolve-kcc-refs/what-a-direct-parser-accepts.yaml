about: A hand-written `external` is checked as leniently as its controller reads it.
items:
- apiVersion: redis.cnrm.cloud.google.com/v1beta1
  kind: RedisCluster
  metadata: {name: link, namespace: shop}
  spec:
    projectRef: {external: projects/p}
    pscConfigs: [{networkRef: {external: 'https://www.googleapis.com/compute/v1/projects/p/global/networks/vpc'}}]
- apiVersion: redis.cnrm.cloud.google.com/v1beta1
  kind: RedisCluster
  metadata: {name: beta, namespace: shop}
  spec:
    projectRef: {external: shop-prod}
    pscConfigs: [{networkRef: {external: 'https://compute.googleapis.com/compute/beta/projects/p/global/networks/vpc'}}]
- apiVersion: redis.cnrm.cloud.google.com/v1beta1
  kind: RedisCluster
  metadata: {name: variable, namespace: shop}
  spec:
    projectRef: {external: shop-prod}
    pscConfigs: [{networkRef: {external: '${NETWORK}'}}]
- apiVersion: redis.cnrm.cloud.google.com/v1beta1
  kind: RedisCluster
  metadata: {name: no-project, namespace: shop}
  spec:
    projectRef: {external: shop-prod}
    pscConfigs: [{networkRef: {external: 'global/networks/vpc'}}]
- apiVersion: redis.cnrm.cloud.google.com/v1beta1
  kind: RedisCluster
  metadata: {name: empty-segment, namespace: shop}
  spec:
    projectRef: {external: shop-prod}
    pscConfigs: [{networkRef: {external: 'projects//global/networks/vpc'}}]
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata:
    name: host
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    datasetRef: {external: 'https://bigquery.googleapis.com/projects/p/datasets/d'}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata:
    name: version
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    datasetRef: {external: 'https://bigquery.googleapis.com/bigquery/v2/projects/p/datasets/d'}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeDisk
  metadata:
    name: boot
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    location: europe-west1-b
    imageRef: {external: projects/debian-cloud/global/images/family/debian-12}
- apiVersion: workflows.cnrm.cloud.google.com/v1beta1
  kind: WorkflowsWorkflow
  metadata: {name: nightly, namespace: shop}
  spec:
    serviceAccountRef: {external: flow}
- apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
  kind: AlloyDBInstance
  metadata: {name: db-1, namespace: shop}
  spec:
    clusterRef: {external: db}
expect:
  exit: 0
  results:
  - severity: warning
    resource: RedisCluster/no-project
    field: spec.pscConfigs[0].networkRef
    code: malformed-external
    mentions: [global/networks/vpc]
  - severity: warning
    resource: RedisCluster/empty-segment
    field: spec.pscConfigs[0].networkRef
    code: malformed-external
    mentions: [networks/]
  - severity: warning
    resource: BigQueryTable/version
    field: spec.datasetRef
    code: malformed-external
    mentions: [datasets/]
  - severity: warning
    resource: WorkflowsWorkflow/nightly
    field: spec.serviceAccountRef
    code: malformed-external
    mentions: [gserviceaccount]
  - severity: warning
    resource: AlloyDBInstance/db-1
    field: spec.clusterRef
    code: malformed-external
    mentions: [clusters/]
