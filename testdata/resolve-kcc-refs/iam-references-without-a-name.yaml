about: An IAM policy must say what it is for, and an Organization has no name in the cluster.
items:
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicy
  metadata: {name: bucket}
  spec: {resourceRef: {kind: StorageBucket}}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMAuditConfig
  metadata: {name: org}
  spec: {resourceRef: {kind: Organization, name: acme}}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: member}
  spec: {resourceRef: {kind: Project, name: ''}, memberFrom: {logSinkRef: {}}}
expect:
  exit: 1
  results:
  - severity: error
    resource: IAMPolicy/bucket
    field: spec.resourceRef
    code: invalid-reference
    mentions: [name, external]
  - severity: error
    resource: IAMAuditConfig/org
    field: spec.resourceRef
    code: invalid-reference
    mentions: [external]
  - severity: error
    resource: IAMPolicyMember/member
    field: spec.memberFrom.logSinkRef
    code: invalid-reference
    mentions: [name]
