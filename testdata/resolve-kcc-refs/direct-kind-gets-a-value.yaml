about: A direct kind takes the path of its network.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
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
  - apiVersion: redis.cnrm.cloud.google.com/v1beta1
    kind: RedisCluster
    metadata: {name: cache, namespace: shop}
    spec:
      location: europe-west1
      pscConfigs:
      - networkRef: {external: projects/shop-prod/global/networks/vpc}
