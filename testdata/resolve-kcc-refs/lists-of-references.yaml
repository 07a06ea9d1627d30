about: A list of references becomes a list of values, and a second run accepts the strings where the key is the field.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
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
  kind: IAMServiceAccount
  metadata:
    name: batch
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    email: batch@shop-prod.iam.gserviceaccount.com
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeFirewall
  metadata: {name: to-web, namespace: shop}
  spec:
    allow:
    - {protocol: tcp}
    networkRef: {external: default}
    targetServiceAccounts:
    - {name: web}
    - {external: ci@tools.iam.gserviceaccount.com}
    - {name: batch}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: front, namespace: shop}
  spec: {location: global, address: 203.0.113.7}
- apiVersion: dns.cnrm.cloud.google.com/v1beta1
  kind: DNSRecordSet
  metadata: {name: www, namespace: shop}
  spec:
    name: www.example.com.
    type: A
    managedZoneRef: {external: example-com}
    rrdatasRefs:
    - {name: front, kind: ComputeAddress}
    - {external: 198.51.100.4}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeFirewall
    metadata: {name: to-web, namespace: shop}
    spec:
      allow:
      - {protocol: tcp}
      network: default
      targetServiceAccounts:
      - web@shop-prod.iam.gserviceaccount.com
      - ci@tools.iam.gserviceaccount.com
      - batch@shop-prod.iam.gserviceaccount.com
  - apiVersion: dns.cnrm.cloud.google.com/v1beta1
    kind: DNSRecordSet
    metadata: {name: www, namespace: shop}
    spec:
      name: www.example.com.
      type: A
      managedZone: example-com
      rrdatas: [203.0.113.7, 198.51.100.4]
