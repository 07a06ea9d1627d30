about: The DCL controller takes a target's resource name, or the field that its schema names. A `kind` chooses the target, and goes.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: events, namespace: shop}
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: events, namespace: shop}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata: {name: fn, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: nat, namespace: shop}
  spec:
    region: europe-west1
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Folder
  metadata: {name: retail, namespace: shop}
  spec:
    resourceID: '417'
- apiVersion: cloudfunctions.cnrm.cloud.google.com/v1beta1
  kind: CloudFunctionsFunction
  metadata: {name: on-topic, namespace: shop}
  spec:
    serviceAccountRef: {name: fn}
    eventTrigger: {resourceRef: {kind: PubSubTopic, name: events}}
- apiVersion: cloudfunctions.cnrm.cloud.google.com/v1beta1
  kind: CloudFunctionsFunction
  metadata: {name: on-bucket, namespace: shop}
  spec:
    eventTrigger: {resourceRef: {kind: StorageBucket, name: events}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeServiceAttachment
  metadata: {name: api, namespace: shop}
  spec:
    natSubnets: [{name: nat}]
- apiVersion: logging.cnrm.cloud.google.com/v1beta1
  kind: LoggingLogBucket
  metadata: {name: audit, namespace: shop}
  spec:
    location: global
    folderRef: {name: retail}
- apiVersion: logging.cnrm.cloud.google.com/v1beta1
  kind: LoggingLogView
  metadata: {name: recent, namespace: shop}
  spec:
    bucketRef: {name: audit}
expect:
  exit: 0
  changed:
  - apiVersion: cloudfunctions.cnrm.cloud.google.com/v1beta1
    kind: CloudFunctionsFunction
    metadata: {name: on-topic, namespace: shop}
    spec:
      serviceAccountRef: {external: 'fn@shop-prod.iam.gserviceaccount.com'}
      eventTrigger: {resourceRef: {external: projects/shop-prod/topics/events}}
  - apiVersion: cloudfunctions.cnrm.cloud.google.com/v1beta1
    kind: CloudFunctionsFunction
    metadata: {name: on-bucket, namespace: shop}
    spec:
      eventTrigger: {resourceRef: {external: events}}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeServiceAttachment
    metadata: {name: api, namespace: shop}
    spec:
      natSubnets: [{external: 'https://www.googleapis.com/compute/v1/projects/shop-prod/regions/europe-west1/subnetworks/nat'}]
  - apiVersion: logging.cnrm.cloud.google.com/v1beta1
    kind: LoggingLogBucket
    metadata: {name: audit, namespace: shop}
    spec:
      location: global
      folderRef: {external: 'folders/417'}
  - apiVersion: logging.cnrm.cloud.google.com/v1beta1
    kind: LoggingLogView
    metadata: {name: recent, namespace: shop}
    spec:
      bucketRef: {external: 'folders/417/locations/global/buckets/audit'}
