about: A bare dataset ID is reported under the direct controller, and not under Terraform; a host before the path is allowed.
items:
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: orders, namespace: shop}
  spec:
    datasetRef: {external: sales}
    labels: {team: shop}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: returns, namespace: shop}
  spec:
    datasetRef: {external: sales}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: stock, namespace: shop}
  spec:
    datasetRef: {external: //bigquery.googleapis.com/projects/shop-prod/datasets/sales}
    labels: {team: shop}
expect:
  exit: 0
  results:
  - severity: warning
    resource: BigQueryTable/orders
    field: spec.datasetRef
    code: malformed-external
    mentions: [sales, datasets/]
