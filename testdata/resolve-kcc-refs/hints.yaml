about: The warning for a missing target says what may have been meant.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: platform-net}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: apps, namespace: shop}
  spec:
    region: europe-west1
    ipCidrRange: 10.8.0.0/20
    networkRef: {name: vpc}
- apiVersion: spanner.cnrm.cloud.google.com/v1beta1
  kind: SpannerInstance
  metadata: {name: carts, namespace: shop}
  spec: {config: regional-europe-west1, displayName: Carts}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: baskets, namespace: shop}
  spec: {instanceRef: {name: carts}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: primary-db, namespace: shop}
  spec:
    region: europe-west1
    databaseVersion: POSTGRES_16
    settings: {tier: db-g1-small}
    resourceID: orders-v2
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLUser
  metadata: {name: picker, namespace: shop}
  spec: {instanceRef: {name: orders-v2}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: shipments, namespace: shop}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: tracker, namespace: shop}
  spec: {topicRef: {name: shipmnts}}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ComputeSubnetwork/apps
    field: spec.networkRef
    code: missing-target
    mentions: [platform-net]
  - severity: warning
    resource: SQLDatabase/baskets
    field: spec.instanceRef
    code: missing-target
    mentions: [SpannerInstance]
  - severity: warning
    resource: SQLUser/picker
    field: spec.instanceRef
    code: missing-target
    mentions: [primary-db]
  - severity: warning
    resource: PubSubSubscription/tracker
    field: spec.topicRef
    code: missing-target
    mentions: [shipments]
