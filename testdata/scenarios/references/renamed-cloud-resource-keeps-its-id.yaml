about: Renaming a Config Connector resource keeps the cloud resource that it stands for, by writing its old name as spec.resourceID.
files:
  cloud/bucket.yaml: |
    apiVersion: storage.cnrm.cloud.google.com/v1beta1
    kind: StorageBucket
    metadata:
      name: shop-orders
      namespace: shop
    spec:
      location: EU
run: [rename, StorageBucket, shop-orders, orders, cloud]
expect:
  exit: 0
  files:
    cloud/bucket.yaml: {has: ['name: orders', 'resourceID: shop-orders']}
