about: A BigQueryTable with spec.labels runs on the direct controller, which refuses a bare dataset ID.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryDataset
  metadata: {name: sales, namespace: shop}
  spec: {location: EU}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: orders, namespace: shop}
  spec:
    datasetRef: {name: sales}
    labels: {team: shop}
expect:
  exit: 0
  changed:
  - apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
    kind: BigQueryTable
    metadata: {name: orders, namespace: shop}
    spec:
      datasetRef: {external: projects/shop-prod/datasets/sales}
      labels: {team: shop}
