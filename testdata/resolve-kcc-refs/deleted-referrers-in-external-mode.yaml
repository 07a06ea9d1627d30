about: A referrer that is going keeps its references to what is gone; only a parent that it cannot leave orphans it.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: external}
items:
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSchema
  metadata: {name: click, deletionTimestamp: '2026-01-01T00:00:00Z'}
  spec: {projectRef: {name: gone}}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: dev, deletionTimestamp: '2026-01-01T00:00:00Z'}
  spec: {folderRef: {name: gone}}
- apiVersion: filestore.cnrm.cloud.google.com/v1beta1
  kind: FilestoreInstance
  metadata: {name: share, deletionTimestamp: '2026-01-01T00:00:00Z'}
  spec: {networkRef: {name: gone}}
expect:
  exit: 0
  results:
  - severity: info
    resource: PubSubSchema/click
    field: spec.projectRef
    code: orphaned
    mentions: [Project, gone]
