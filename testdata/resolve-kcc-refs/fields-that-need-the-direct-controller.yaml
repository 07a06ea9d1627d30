about: Some fields put a resource on the direct controller, and the target's own controller does not count.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryDataset
  metadata:
    name: sales
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    location: EU
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: rotation, namespace: shop}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: plain, namespace: shop}
  spec:
    datasetRef: {name: sales}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata:
    name: unmanaged
    namespace: shop
    annotations: {cnrm.cloud.google.com/unmanaged: ''}
  spec:
    datasetRef: {name: sales}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: no-labels, namespace: shop}
  spec:
    labels: {}
    datasetRef: {name: sales}
- apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
  kind: SecretManagerSecret
  metadata: {name: token, namespace: shop}
  spec:
    labels: {team: shop}
    topics: [{topicRef: {external: rotation}}]
- apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
  kind: SecretManagerSecret
  metadata: {name: older, namespace: shop}
  spec:
    topics: [{topicRef: {external: rotation}}]
expect:
  exit: 0
  changed:
  - apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
    kind: BigQueryTable
    metadata: {name: plain, namespace: shop}
    spec:
      datasetRef: {external: 'sales'}
  - apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
    kind: BigQueryTable
    metadata:
      name: unmanaged
      namespace: shop
      annotations: {cnrm.cloud.google.com/unmanaged: ''}
    spec:
      datasetRef: {external: 'projects/shop-prod/datasets/sales'}
  - apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
    kind: BigQueryTable
    metadata: {name: no-labels, namespace: shop}
    spec:
      labels: {}
      datasetRef: {external: 'projects/shop-prod/datasets/sales'}
  results:
  - severity: warning
    resource: SecretManagerSecret/token
    field: spec.topics[0].topicRef
    code: malformed-external
    mentions: [topics/]
