about: A loose reference is a warning at worst unless it is invalid, and only certain keys hold one.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: inline}
items:
- apiVersion: logging.cnrm.cloud.google.com/v1beta1
  kind: LoggingLogBucket
  metadata: {name: audit}
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: media}
- apiVersion: example.cnrm.cloud.google.com/v1beta1
  kind: Widget
  metadata: {name: w}
  spec:
    bucketRef: {kind: LoggingLogBucket, name: audit}
    peerRefs: [{name: media}, {name: gone}, text]
    mapRefs: {name: ignored}
    secretRef: {name: ignored}
    pipelineSpec: {componentRef: {name: ignored}}
    bothRef: {external: x, namespace: shop}
    groupRef: {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: StorageBucket, name: media}
expect:
  exit: 0
  results:
  - severity: warning
    resource: Widget/w
    field: spec.peerRefs[1]
    code: missing-target
    mentions: [gone]
  - severity: warning
    resource: Widget/w
    field: spec.bothRef
    code: external-and-name
  - severity: warning
    resource: Widget/w
    field: spec.groupRef
    code: missing-target
    mentions: [storage.cnrm.cloud.google.com]
