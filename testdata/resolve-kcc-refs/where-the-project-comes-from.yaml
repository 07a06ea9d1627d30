about: The resource's annotation, then its Namespace's annotation, then that Namespace's name, then the option.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline, project: last-resort}
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
- apiVersion: v1
  kind: Namespace
  metadata: {name: labs-dev}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata:
    name: own
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: own-project}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: annotated, namespace: shop}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: named, namespace: labs-dev}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: fallback, namespace: config-control}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: own, namespace: shop}
  spec: {topicRef: {name: own, namespace: shop}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: annotated, namespace: shop}
  spec: {topicRef: {name: annotated, namespace: shop}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: named, namespace: shop}
  spec: {topicRef: {name: named, namespace: labs-dev}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: fallback, namespace: shop}
  spec: {topicRef: {name: fallback, namespace: config-control}}
expect:
  exit: 0
  changed:
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata: {name: own, namespace: shop}
    spec: {topic: projects/own-project/topics/own}
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata: {name: annotated, namespace: shop}
    spec: {topic: projects/shop-prod/topics/annotated}
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata: {name: named, namespace: shop}
    spec: {topic: projects/labs-dev/topics/named}
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata: {name: fallback, namespace: shop}
    spec: {topic: projects/last-resort/topics/fallback}
