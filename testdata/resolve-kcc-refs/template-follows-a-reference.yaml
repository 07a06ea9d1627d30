about: A placeholder that is one of the target's references is resolved in the target's namespace, and a project loses its prefix.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryDataset
  metadata:
    name: events
    namespace: data
    annotations: {cnrm.cloud.google.com/project-id: data-prod}
  spec: {resourceID: events_raw}
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata:
    name: clicks
    namespace: data
    annotations: {cnrm.cloud.google.com/project-id: data-prod}
  spec: {datasetRef: {name: events}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: to-warehouse, namespace: shop}
  spec:
    topicRef: {external: clicks}
    bigqueryConfig: {tableRef: {name: clicks, namespace: data}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSchema
  metadata: {name: click, namespace: shop}
  spec: {type: AVRO, projectRef: {external: projects/schemas-prod}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: clicks, namespace: shop}
  spec:
    schemaSettings: {encoding: JSON, schemaRef: {name: click}}
expect:
  exit: 0
  changed:
  - apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
    kind: BigQueryTable
    metadata:
      name: clicks
      namespace: data
      annotations: {cnrm.cloud.google.com/project-id: data-prod}
    spec: {datasetId: events_raw}
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata: {name: to-warehouse, namespace: shop}
    spec:
      topic: clicks
      bigqueryConfig: {table: data-prod.events_raw.clicks}
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSchema
    metadata: {name: click, namespace: shop}
    spec: {type: AVRO, project: projects/schemas-prod}
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubTopic
    metadata: {name: clicks, namespace: shop}
    spec:
      schemaSettings: {encoding: JSON, schema: projects/schemas-prod/schemas/click}
