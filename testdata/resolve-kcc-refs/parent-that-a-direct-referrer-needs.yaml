about: A table keeps its dataset by name for as long as a direct referrer names the table.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external}
items:
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryDataset
  metadata: {name: sales, namespace: shop}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryDataset
  metadata: {name: stock, namespace: shop}
  spec:
    projectRef: {external: data}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: orders, namespace: shop}
  spec:
    datasetRef: {name: sales}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: levels, namespace: shop}
  spec:
    datasetRef: {name: stock}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata:
    name: orders
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    bigqueryConfig: {tableRef: {name: orders}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata:
    name: levels
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    bigqueryConfig: {tableRef: {name: levels}}
expect:
  exit: 0
  changed:
  - apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
    kind: BigQueryTable
    metadata: {name: levels, namespace: shop}
    spec:
      datasetRef: {external: 'stock'}
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata:
      name: levels
      namespace: shop
      annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
    spec:
      bigqueryConfig: {tableRef: {external: 'projects/data/datasets/stock/tables/levels'}}
  results:
  - severity: warning
    resource: BigQueryTable/orders
    field: spec.datasetRef
    code: left-by-name
    mentions: [PubSubSubscription shop/orders]
  - severity: warning
    resource: PubSubSubscription/orders
    field: spec.bigqueryConfig.tableRef
    code: unknown-value
    mentions: [project]
