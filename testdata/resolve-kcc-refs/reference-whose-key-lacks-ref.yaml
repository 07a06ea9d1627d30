about: A missing target is reported at a key that does not end in Ref.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeServiceAttachment
  metadata: {name: api, namespace: shop}
  spec:
    location: europe-west1
    natSubnets:
    - {name: psc-nat}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ComputeServiceAttachment/api
    code: missing-target
    mentions: [psc-nat]
