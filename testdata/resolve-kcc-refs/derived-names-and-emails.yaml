about: A key path through its ring, an email, a bucket URL and a folder ID are derived.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSKeyRing
  metadata:
    name: main
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: keys-prod}
  spec: {location: europe-west1}
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSCryptoKey
  metadata:
    name: disks
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  spec: {keyRingRef: {name: main}}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata:
    name: nodes
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  spec: {resourceID: gke-nodes}
- apiVersion: container.cnrm.cloud.google.com/v1beta1
  kind: ContainerNodePool
  metadata: {name: general, namespace: shop}
  spec:
    location: europe-west1
    clusterRef: {external: main}
    nodeConfig:
      serviceAccountRef: {name: nodes}
      bootDiskKMSCryptoKeyRef: {name: disks}
- apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  metadata: {name: audit, namespace: shop}
  spec: {resourceID: shop-sql-audit}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: erp, namespace: shop}
  spec:
    region: europe-west1
    settings:
      tier: db-custom-2-7680
      sqlServerAuditConfig: {bucketRef: {name: audit}}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Folder
  metadata: {name: retail, namespace: shop}
  spec:
    displayName: Retail
    resourceID: '5520'
    organizationRef: {external: '8841'}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: shop-dev, namespace: shop}
  spec: {name: Shop dev, folderRef: {name: retail}}
expect:
  exit: 0
  changed:
  - apiVersion: kms.cnrm.cloud.google.com/v1beta1
    kind: KMSCryptoKey
    metadata:
      name: disks
      namespace: shop
      annotations: {cnrm.cloud.google.com/project-id: shop-prod}
    spec: {keyRing: projects/keys-prod/locations/europe-west1/keyRings/main}
  - apiVersion: container.cnrm.cloud.google.com/v1beta1
    kind: ContainerNodePool
    metadata: {name: general, namespace: shop}
    spec:
      location: europe-west1
      cluster: main
      nodeConfig:
        serviceAccount: gke-nodes@shop-prod.iam.gserviceaccount.com
        bootDiskKmsKey: projects/keys-prod/locations/europe-west1/keyRings/main/cryptoKeys/disks
  - apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLInstance
    metadata: {name: erp, namespace: shop}
    spec:
      region: europe-west1
      settings:
        tier: db-custom-2-7680
        sqlServerAuditConfig: {bucket: 'gs://shop-sql-audit'}
  - apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
    kind: Folder
    metadata: {name: retail, namespace: shop}
    spec: {displayName: Retail, resourceID: '5520', parentOrgId: '8841'}
  - apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
    kind: Project
    metadata: {name: shop-dev, namespace: shop}
    spec: {name: Shop dev, folderId: '5520'}
