about: A direct referrer takes the path that a target reports, or else one that is built through its parents and by its location.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: keys, namespace: shop}
  spec:
    resourceID: keys-prod
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSKeyRing
  metadata:
    name: ring
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: vault}
  spec:
    location: europe-west1
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSCryptoKey
  metadata:
    name: disk
    namespace: shop
    annotations: {config.kubernetes.io/local-config: "true"}
  spec:
    keyRingRef: {name: ring}
- apiVersion: redis.cnrm.cloud.google.com/v1beta1
  kind: RedisCluster
  metadata: {name: cache, namespace: shop}
  spec:
    projectRef: {name: keys}
    kmsKeyRef: {name: disk}
- apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
  kind: AlloyDBCluster
  metadata:
    name: db
    namespace: shop
    annotations: {config.kubernetes.io/local-config: "true"}
  spec:
    location: europe-west1
    projectRef: {name: keys}
    resourceID: orders
- apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
  kind: AlloyDBCluster
  metadata:
    name: live
    namespace: shop
    annotations: {config.kubernetes.io/local-config: "true"}
  spec:
    location: europe-west1
  status: {externalRef: projects/417/locations/europe-west1/clusters/live}
- apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
  kind: AlloyDBInstance
  metadata: {name: a, namespace: shop}
  spec:
    clusterRef: {name: db}
- apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
  kind: AlloyDBInstance
  metadata: {name: b, namespace: shop}
  spec:
    clusterRef: {name: live}
- apiVersion: spanner.cnrm.cloud.google.com/v1beta1
  kind: SpannerDatabase
  metadata: {name: ledger, namespace: shop}
  spec:
    instanceRef: {external: main}
- apiVersion: spanner.cnrm.cloud.google.com/v1beta1
  kind: SpannerBackupSchedule
  metadata: {name: nightly, namespace: shop}
  spec:
    spannerDatabaseRef: {name: ledger}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: front, namespace: shop}
  spec:
    location: global
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: inner, namespace: shop}
  spec:
    location: europe-west1
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata:
    name: front
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    natIps: [{name: front}]
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouterNAT
  metadata:
    name: inner
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    natIps: [{name: inner}]
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: shop}
  status: {selfLink: 'https://www.googleapis.com/compute/v1/projects/net-host/global/networks/shared'}
- apiVersion: memorystore.cnrm.cloud.google.com/v1beta1
  kind: MemorystoreInstance
  metadata: {name: carts, namespace: shop}
  spec:
    endpoints: [{connections: [{pscAutoConnection: {networkRef: {name: vpc}}}]}]
expect:
  exit: 0
  changed:
  - apiVersion: redis.cnrm.cloud.google.com/v1beta1
    kind: RedisCluster
    metadata: {name: cache, namespace: shop}
    spec:
      projectRef: {external: 'projects/keys-prod'}
      kmsKeyRef: {external: 'projects/vault/locations/europe-west1/keyRings/ring/cryptoKeys/disk'}
  - apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
    kind: AlloyDBInstance
    metadata: {name: a, namespace: shop}
    spec:
      clusterRef: {external: 'projects/keys-prod/locations/europe-west1/clusters/orders'}
  - apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
    kind: AlloyDBInstance
    metadata: {name: b, namespace: shop}
    spec:
      clusterRef: {external: 'projects/417/locations/europe-west1/clusters/live'}
  - apiVersion: spanner.cnrm.cloud.google.com/v1beta1
    kind: SpannerBackupSchedule
    metadata: {name: nightly, namespace: shop}
    spec:
      spannerDatabaseRef: {external: 'projects/shop-prod/instances/main/databases/ledger'}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRouterNAT
    metadata:
      name: front
      namespace: shop
      annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
    spec:
      natIps: [{external: 'projects/shop-prod/global/addresses/front'}]
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRouterNAT
    metadata:
      name: inner
      namespace: shop
      annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
    spec:
      natIps: [{external: 'projects/shop-prod/regions/europe-west1/addresses/inner'}]
  - apiVersion: memorystore.cnrm.cloud.google.com/v1beta1
    kind: MemorystoreInstance
    metadata: {name: carts, namespace: shop}
    spec:
      endpoints: [{connections: [{pscAutoConnection: {networkRef: {external: projects/net-host/global/networks/shared}}}]}]
