about: What only the cloud knows, an unstated project, a missing target and an IAM member's source stay by name, with warnings; the rest is rewritten.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata:
    name: front
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  spec: {location: global}
- apiVersion: dns.cnrm.cloud.google.com/v1beta1
  kind: DNSManagedZone
  metadata: {name: public, namespace: shop}
  spec: {dnsName: example.com.}
- apiVersion: dns.cnrm.cloud.google.com/v1beta1
  kind: DNSRecordSet
  metadata: {name: www, namespace: shop}
  spec:
    name: www.example.com.
    type: A
    managedZoneRef: {name: public}
    rrdatasRefs:
    - {name: front}
- apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
  kind: SecretManagerSecret
  metadata:
    name: token
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
- apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
  kind: SecretManagerSecretVersion
  metadata: {name: token-1, namespace: shop}
  spec: {secretRef: {name: token}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: apps, namespace: shop}
  spec:
    region: europe-west1
    ipCidrRange: 10.8.0.0/20
    networkRef: {name: vpc}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: ledger, namespace: shop}
  spec: {instanceRef: {name: orders}}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: reads-token, namespace: shop}
  spec:
    role: roles/secretmanager.secretAccessor
    memberFrom: {serviceAccountRef: {name: reader}}
    resourceRef: {kind: SecretManagerSecret, external: projects/shop-prod/secrets/token}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata:
    name: reader
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
expect:
  exit: 0
  changed:
  - apiVersion: dns.cnrm.cloud.google.com/v1beta1
    kind: DNSRecordSet
    metadata: {name: www, namespace: shop}
    spec:
      name: www.example.com.
      type: A
      managedZoneRef: {external: public}
      rrdatasRefs:
      - {name: front}
  results:
  - severity: warning
    resource: DNSRecordSet/www
    field: spec.rrdatasRefs[0]
    code: unknown-value
    mentions: [front, address]
  - severity: warning
    resource: SecretManagerSecretVersion/token-1
    field: spec.secretRef
    code: unknown-value
    mentions: [token]
  - severity: warning
    resource: ComputeSubnetwork/apps
    field: spec.networkRef
    code: unknown-value
    mentions: [cnrm.cloud.google.com/project-id]
  - severity: warning
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: missing-target
    mentions: [orders]
  - severity: warning
    resource: IAMPolicyMember/reads-token
    field: spec.memberFrom.serviceAccountRef
    code: left-by-name
    mentions: [reader]
