about: A ServiceMapping replaces the entry of a kind and adds a kind with a server-made ID; the group's other kinds stay.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata:
    name: pubsub.cnrm.cloud.google.com
    annotations: {config.kubernetes.io/local-config: 'true'}
  spec:
    name: Pubsub
    version: v1beta1
    serviceHostName: pubsub.googleapis.com
    resources:
    - name: google_pubsub_quota
      kind: PubSubQuota
      serverGeneratedIDField: name
      resourceID: {targetField: name, valueTemplate: 'quotas/{{value}}'}
    - name: google_pubsub_subscription
      kind: PubSubSubscription
      resourceReferences:
      - tfField: topic
        key: topicRef
        valueTemplate: '[{{display_name}}|{{project}}]:{{value}}{{suffix?}}'
        gvk:
          group: pubsub.cnrm.cloud.google.com
          version: v1beta1
          kind: PubSubTopic
      - tfField: flow_control.quota_id
        key: quotaRef
        gvk:
          group: pubsub.cnrm.cloud.google.com
          version: v1beta1
          kind: PubSubQuota
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubQuota
  metadata: {name: gold, namespace: shop}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    name: quotas/q-8817
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata:
    name: orders
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  spec:
    kmsKeyRef:
      external: projects/keys/locations/eu/keyRings/main/cryptoKeys/bus
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: billing, namespace: shop}
  spec:
    topicRef: {name: orders}
    flowControl: {quotaRef: {name: gold}}
expect:
  exit: 0
  changed:
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubTopic
    metadata:
      name: orders
      namespace: shop
      annotations: {cnrm.cloud.google.com/project-id: shop-prod}
    spec:
      kmsKeyName: projects/keys/locations/eu/keyRings/main/cryptoKeys/bus
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubSubscription
    metadata: {name: billing, namespace: shop}
    spec: {topic: 'shop-prod:orders', flowControl: {quotaId: q-8817}}
