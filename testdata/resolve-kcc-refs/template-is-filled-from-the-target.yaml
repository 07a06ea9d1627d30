about: A template takes the target's project and ID, not the referrer's.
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
  kind: PubSubTopic
  metadata:
    name: dead
    namespace: platform
    annotations: {cnrm.cloud.google.com/project-id: platform-prod}
  spec: {resourceID: dead-letters}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata:
    name: billing
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: finance-prod}
  spec:
    topicRef: {name: orders}
    deadLetterPolicy:
      maxDeliveryAttempts: 5
      deadLetterTopicRef: {name: dead, namespace: platform}
expect:
  exit: 0
  changed:
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata:
      name: billing
      namespace: shop
      annotations: {cnrm.cloud.google.com/project-id: finance-prod}
    spec:
      topic: projects/shop-prod/topics/orders
      deadLetterPolicy:
        maxDeliveryAttempts: 5
        deadLetterTopic: projects/platform-prod/topics/dead-letters
