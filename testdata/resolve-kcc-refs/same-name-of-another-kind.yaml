about: A bucket of the same name is not the network that is missing.
items:
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: shop, namespace: shop}
  spec: {}
- apiVersion: filestore.cnrm.cloud.google.com/v1beta1
  kind: FilestoreInstance
  metadata: {name: files, namespace: shop}
  spec:
    location: europe-west1-b
    networks:
    - networkRef: {name: shop}
expect:
  exit: 0
  results:
  - severity: warning
    resource: FilestoreInstance/files
    code: missing-target
    mentions: [ComputeNetwork]
