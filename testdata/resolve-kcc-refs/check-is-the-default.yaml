about: With no config nothing changes, and a target that is not applied yet is no fault.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata:
    name: vpc
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    selfLink: https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/vpc
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: apps, namespace: shop}
  spec:
    region: europe-west1
    ipCidrRange: 10.8.0.0/20
    networkRef: {name: vpc}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: orders, namespace: shop}
  spec:
    region: europe-west1
    databaseVersion: POSTGRES_16
    settings: {tier: db-g1-small}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: ledger, namespace: shop}
  spec: {instanceRef: {name: orders}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: front, namespace: shop}
  spec: {location: global}
- apiVersion: dns.cnrm.cloud.google.com/v1beta1
  kind: DNSRecordSet
  metadata: {name: www, namespace: shop}
  spec:
    name: www.example.com.
    type: A
    managedZoneRef: {external: example-com}
    rrdatasRefs:
    - {name: front}
expect:
  exit: 0
  results:
  - severity: info
    resource: DNSRecordSet/www
    field: spec.rrdatasRefs[0]
    code: unknown-value
    mentions: [front, address]
