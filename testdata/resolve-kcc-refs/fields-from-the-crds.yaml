about: A CRD's references are checked in maps, under a mapped key, at `secretRef` and by a stated kind. Kubernetes' Secrets are not looked for.
items:
- apiVersion: binaryauthorization.cnrm.cloud.google.com/v1beta1
  kind: BinaryAuthorizationPolicy
  metadata: {name: policy, namespace: shop}
  spec:
    clusterAdmissionRules: {europe-west1.main: {requireAttestationsBy: [{name: built}]}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeForwardingRule
  metadata: {name: cache, namespace: shop}
  spec:
    location: europe-west1
    target: {redisClusterServiceAttachment: {redisClusterRef: {name: cache}}}
- apiVersion: connectors.cnrm.cloud.google.com/v1beta1
  kind: ConnectorsConnection
  metadata: {name: crm, namespace: shop}
  spec:
    authConfig: {userPassword: {secretRef: {name: login}}}
- apiVersion: datastream.cnrm.cloud.google.com/v1beta1
  kind: DatastreamConnectionProfile
  metadata: {name: source, namespace: shop}
  spec:
    mySQLProfile: {secretRef: {name: login}}
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: assets, namespace: shop}
- apiVersion: tags.cnrm.cloud.google.com/v1beta1
  kind: TagsTagBinding
  metadata:
    name: assets
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    parentRef: {kind: StorageBucket, name: assets}
expect:
  exit: 0
  results:
  - severity: warning
    resource: BinaryAuthorizationPolicy/policy
    code: missing-target
    mentions: [BinaryAuthorizationAttestor]
  - severity: warning
    resource: ComputeForwardingRule/cache
    field: spec.target.redisClusterServiceAttachment.redisClusterRef
    code: missing-target
    mentions: [RedisCluster]
  - severity: warning
    resource: ConnectorsConnection/crm
    field: spec.authConfig.userPassword.secretRef
    code: missing-target
    mentions: [SecretManagerSecret]
