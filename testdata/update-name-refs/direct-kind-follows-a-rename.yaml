about: A reference in a direct kind follows a rename.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: ComputeNetwork, from: vpc, to: main}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: shop}
  spec: {resourceID: vpc}
- apiVersion: redis.cnrm.cloud.google.com/v1beta1
  kind: RedisCluster
  metadata: {name: cache, namespace: shop}
  spec:
    location: europe-west1
    pscConfigs:
    - networkRef: {name: vpc}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeNetwork
    metadata: {name: main, namespace: shop}
    spec: {resourceID: vpc}
    at: 0
  - apiVersion: redis.cnrm.cloud.google.com/v1beta1
    kind: RedisCluster
    metadata: {name: cache, namespace: shop}
    spec:
      location: europe-west1
      pscConfigs:
      - networkRef: {name: main}
