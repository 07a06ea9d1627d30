about: A kind that has no resourceID is never told to set one.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata:
    name: config
  spec:
    renames:
    - kind: DNSRecordSet
      from: www
      to: new-www
    - kind: CloudBuildTrigger
      from: deploy
      to: new-deploy
items:
- apiVersion: dns.cnrm.cloud.google.com/v1beta1
  kind: DNSRecordSet
  metadata:
    name: www
- apiVersion: cloudbuild.cnrm.cloud.google.com/v1beta1
  kind: CloudBuildTrigger
  metadata:
    name: deploy
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: dns.cnrm.cloud.google.com/v1beta1
    kind: DNSRecordSet
    metadata:
      name: new-www
  - at: 1
    apiVersion: cloudbuild.cnrm.cloud.google.com/v1beta1
    kind: CloudBuildTrigger
    metadata:
      name: new-deploy
  results:
  - severity: warning
    code: cloud-resource-renamed
    mentions:
    - leave it named "deploy"
