about: A referrer that is being deleted takes what an unready target has, and null for a missing one.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata:
    name: vpc
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
    deletionTimestamp: '2026-03-02T09:15:00Z'
  status:
    conditions:
    - {type: Ready, status: 'False', reason: Deleting}
    selfLink: https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/vpc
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
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeFirewall
  metadata:
    name: to-web
    namespace: shop
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    allow:
    - {protocol: tcp}
    networkRef: {name: vpc}
    targetServiceAccounts:
    - {name: retired}
    - {name: web}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata:
    name: ledger
    namespace: shop
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec: {charset: UTF8, instanceRef: {name: orders}}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeFirewall
    metadata:
      name: to-web
      namespace: shop
      deletionTimestamp: '2026-03-02T09:15:00Z'
    spec:
      allow:
      - {protocol: tcp}
      network: https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/vpc
      targetServiceAccounts: [null, web@shop-prod.iam.gserviceaccount.com]
  - apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLDatabase
    metadata:
      name: ledger
      namespace: shop
      deletionTimestamp: '2026-03-02T09:15:00Z'
    spec: {charset: UTF8}
  results:
  - severity: info
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: orphaned
    mentions: [orders]
