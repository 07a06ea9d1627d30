about: An IAM policy takes the ID that Terraform imports its target by, beside `kind` and `apiVersion`. Other targets stay by name.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata: {name: web, namespace: shop}
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: assets, namespace: shop}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Folder
  metadata: {name: retail, namespace: shop}
  spec:
    resourceID: '417'
- apiVersion: dataproc.cnrm.cloud.google.com/v1beta1
  kind: DataprocCluster
  metadata: {name: etl, namespace: shop}
  spec:
    location: europe-west1
- apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
  kind: BigQueryTable
  metadata: {name: orders, namespace: shop}
  spec:
    labels: {team: shop}
    datasetRef: {external: projects/data/datasets/sales}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: account, namespace: shop}
  spec:
    member: group:ops@example.com
    resourceRef: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMServiceAccount, name: web, namespace: shop}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: bucket, namespace: shop}
  spec:
    member: group:ops@example.com
    resourceRef: {kind: StorageBucket, name: assets, namespace: shop}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: folder, namespace: shop}
  spec:
    member: group:ops@example.com
    resourceRef: {kind: Folder, name: retail, namespace: shop}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: cluster, namespace: shop}
  spec:
    member: group:ops@example.com
    resourceRef: {kind: DataprocCluster, name: etl}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: table, namespace: shop}
  spec:
    member: group:ops@example.com
    resourceRef: {kind: BigQueryTable, name: orders}
expect:
  exit: 0
  changed:
  - apiVersion: iam.cnrm.cloud.google.com/v1beta1
    kind: IAMPolicyMember
    metadata: {name: account, namespace: shop}
    spec:
      member: group:ops@example.com
      resourceRef: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMServiceAccount, external: 'projects/shop-prod/serviceAccounts/web@shop-prod.iam.gserviceaccount.com'}
  - apiVersion: iam.cnrm.cloud.google.com/v1beta1
    kind: IAMPolicyMember
    metadata: {name: bucket, namespace: shop}
    spec:
      member: group:ops@example.com
      resourceRef: {kind: StorageBucket, external: 'assets'}
  - apiVersion: iam.cnrm.cloud.google.com/v1beta1
    kind: IAMPolicyMember
    metadata: {name: folder, namespace: shop}
    spec:
      member: group:ops@example.com
      resourceRef: {kind: Folder, external: 'folders/417'}
  results:
  - severity: warning
    resource: IAMPolicyMember/cluster
    field: spec.resourceRef
    code: left-by-name
    mentions: [DataprocCluster]
  - severity: warning
    resource: IAMPolicyMember/table
    field: spec.resourceRef
    code: unknown-value
    mentions: [datasetRef]
