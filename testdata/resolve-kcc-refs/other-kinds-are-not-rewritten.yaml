about: IAM kinds, unmapped kinds and other API groups pass through inline with no complaint.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: media, namespace: shop}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata:
    name: web
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    email: web@shop-prod.iam.gserviceaccount.com
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: web-reads, namespace: shop}
  spec:
    role: roles/storage.objectViewer
    memberFrom: {serviceAccountRef: {name: web}}
    resourceRef: {kind: StorageBucket, name: media}
- apiVersion: filestore.cnrm.cloud.google.com/v1beta1
  kind: FilestoreInstance
  metadata: {name: share, namespace: shop}
  spec:
    location: europe-west1-b
    tier: BASIC_HDD
    projectRef: {external: projects/shop-prod}
    networks:
    - {networkRef: {external: default}}
- apiVersion: db.example.com/v1beta1
  kind: SQLDatabase
  metadata: {name: lookalike, namespace: shop}
  spec: {instanceRef: {name: orders}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeBackendBucket
  metadata: {name: media, namespace: shop}
  spec: {bucketRef: {name: media}}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeBackendBucket
    metadata: {name: media, namespace: shop}
    spec: {bucketName: media}
