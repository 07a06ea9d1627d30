about: An external value gets no look-up and no template, and wins over a name with a warning.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata:
    name: orders
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: audit, namespace: shop}
  spec: {topicRef: {external: audit-log}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: billing, namespace: shop}
  spec:
    topicRef: {name: orders, external: projects/finance/topics/invoices}
expect:
  exit: 0
  changed:
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata: {name: audit, namespace: shop}
    spec: {topic: audit-log}
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata: {name: billing, namespace: shop}
    spec: {topic: projects/finance/topics/invoices}
  results:
  - severity: warning
    resource: PubSubSubscription/billing
    field: spec.topicRef
    code: external-and-name
    mentions: [external]
