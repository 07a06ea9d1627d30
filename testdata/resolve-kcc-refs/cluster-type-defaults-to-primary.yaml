about: A cluster that states no type is PRIMARY.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
  kind: AlloyDBCluster
  metadata: {name: db, namespace: shop}
  spec:
    location: europe-west1
    projectRef: {external: shop-prod}
- apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
  kind: AlloyDBInstance
  metadata: {name: db-1, namespace: shop}
  spec:
    clusterRef: {external: projects/shop-prod/locations/europe-west1/clusters/db}
    instanceTypeRef: {name: db}
expect:
  exit: 0
  changed:
  - apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
    kind: AlloyDBInstance
    metadata: {name: db-1, namespace: shop}
    spec:
      clusterRef: {external: projects/shop-prod/locations/europe-west1/clusters/db}
      instanceTypeRef: {external: PRIMARY}
