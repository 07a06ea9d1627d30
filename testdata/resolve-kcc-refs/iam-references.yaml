about: IAM references are checked by their kind; a Project needs no name.
items:
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata: {name: web, namespace: shop}
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: media, namespace: shop}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: fine, namespace: shop}
  spec:
    role: roles/viewer
    memberFrom: {serviceAccountRef: {name: web}}
    resourceRef: {kind: StorageBucket, name: media}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: this-project, namespace: shop}
  spec:
    role: roles/viewer
    member: group:ops@example.com
    resourceRef: {kind: Project}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: no-bucket, namespace: shop}
  spec:
    role: roles/viewer
    member: group:ops@example.com
    resourceRef:
      apiVersion: storage.cnrm.cloud.google.com/v1beta1
      kind: StorageBucket
      name: backups
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: no-kind, namespace: shop}
  spec:
    role: roles/viewer
    member: group:ops@example.com
    resourceRef: {external: web@shop-prod.iam.gserviceaccount.com}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: email-as-name, namespace: shop}
  spec:
    role: roles/viewer
    member: group:ops@example.com
    resourceRef:
      kind: IAMServiceAccount
      name: web@shop-prod.iam.gserviceaccount.com
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: external-member, namespace: shop}
  spec:
    role: roles/viewer
    memberFrom:
      serviceAccountRef: {external: ci@tools.iam.gserviceaccount.com}
    resourceRef: {kind: Project, external: projects/shop-prod}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPartialPolicy
  metadata: {name: writers, namespace: shop}
  spec:
    resourceRef: {kind: StorageBucket, name: media}
    bindings:
    - role: roles/storage.objectCreator
      members:
      - {member: 'group:ops@example.com'}
      - {memberFrom: {logSinkRef: {name: web}}}
expect:
  exit: 1
  results:
  - severity: warning
    resource: IAMPolicyMember/no-bucket
    field: spec.resourceRef
    code: missing-target
    mentions: [StorageBucket, backups]
  - severity: error
    resource: IAMPolicyMember/no-kind
    field: spec.resourceRef
    code: invalid-reference
  - severity: error
    resource: IAMPolicyMember/email-as-name
    field: spec.resourceRef
    code: invalid-reference
    mentions: [external]
  - severity: error
    resource: IAMPolicyMember/external-member
    field: spec.memberFrom.serviceAccountRef
    code: invalid-reference
  - severity: warning
    resource: IAMPartialPolicy/writers
    field: spec.bindings[0].members[1].memberFrom.logSinkRef
    code: missing-target
    mentions: [LoggingLogSink, IAMServiceAccount]
