about: A rename is harmless with a resourceID, or for a kind that has no name in the cloud. A kind that has no resourceID gets a warning.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames:
    - {kind: StorageBucket, from: a, to: b}
    - {kind: IAMPolicyMember, from: a, to: b}
    - {kind: CloudBuildTrigger, from: a, to: b}
items:
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: a}
  spec: {resourceID: a}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: a}
- apiVersion: cloudbuild.cnrm.cloud.google.com/v1beta1
  kind: CloudBuildTrigger
  metadata: {name: a}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: storage.cnrm.cloud.google.com/v1beta1
    kind: StorageBucket
    metadata: {name: b}
    spec: {resourceID: a}
  - at: 1
    apiVersion: iam.cnrm.cloud.google.com/v1beta1
    kind: IAMPolicyMember
    metadata: {name: b}
  - at: 2
    apiVersion: cloudbuild.cnrm.cloud.google.com/v1beta1
    kind: CloudBuildTrigger
    metadata: {name: b}
  results:
  - {severity: warning, code: cloud-resource-renamed, resource: CloudBuildTrigger/a, mentions: [resourceID, '"a"']}
