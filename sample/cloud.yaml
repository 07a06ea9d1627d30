# Config Connector takes the project from each namespace's annotation (tenant.yaml).
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeNetwork
metadata:
  name: vpc
  namespace: orchard-web
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  resourceID: orchard-vpc # made by hand in 2023, adopted since
  autoCreateSubnetworks: false
---
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeSubnetwork
metadata:
  name: training
  namespace: orchard-ml
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  region: europe-north1 # kpt-set: ${region}
  ipCidrRange: 10.40.0.0/20
  privateIpGoogleAccess: true # the bucket is reached without a public address
  networkRef:
    name: vpc
    namespace: orchard-web
---
# The database's private address needs a reserved range and a peering.
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeAddress
metadata:
  name: sql-range
  namespace: orchard-web
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  location: global
  addressType: INTERNAL
  purpose: VPC_PEERING
  prefixLength: 20
  networkRef: {name: vpc}
---
apiVersion: servicenetworking.cnrm.cloud.google.com/v1beta1
kind: ServiceNetworkingConnection
metadata:
  name: sql-peering
  namespace: orchard-web
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  service: servicenetworking.googleapis.com
  networkRef:
    name: vpc
  reservedPeeringRanges:
    - name: sql-range
---
apiVersion: sql.cnrm.cloud.google.com/v1beta1
kind: SQLInstance
metadata:
  name: orders-db
  namespace: orchard-web
  annotations:
    cnrm.cloud.google.com/deletion-policy: abandon # pruning must never drop the orders
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  databaseVersion: POSTGRES_16
  region: europe-north1 # kpt-set: ${region}
  settings:
    edition: ENTERPRISE
    tier: db-custom-2-7680 # kpt-set: ${db-tier}
    backupConfiguration:
      enabled: true
      startTime: "02:30" # UTC
    ipConfiguration:
      ipv4Enabled: false
      privateNetworkRef:
        name: vpc # reached through sql-peering
---
apiVersion: sql.cnrm.cloud.google.com/v1beta1
kind: SQLUser
metadata:
  name: storefront
  namespace: orchard-web
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  instanceRef:
    name: orders-db
  password:
    valueFrom:
      secretKeyRef:
        name: orders-db-login # the Secret that the ServiceBinding projects
        key: password
---
apiVersion: storage.cnrm.cloud.google.com/v1beta1
kind: StorageBucket
metadata:
  name: datasets
  namespace: orchard-ml
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  # Bucket names are global, hence the project in front.
  resourceID: orchard-prod-datasets # kpt-set: ${project-id}-datasets
  location: europe-north1 # kpt-set: ${region}
  uniformBucketLevelAccess: true
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMServiceAccount
metadata:
  name: orchard-trainer
  namespace: orchard-ml
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  displayName: Recommender training
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMPolicyMember
metadata:
  name: trainer-reads-datasets
  namespace: orchard-ml
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  role: roles/storage.objectViewer
  memberFrom:
    serviceAccountRef:
      name: orchard-trainer
  resourceRef:
    apiVersion: storage.cnrm.cloud.google.com/v1beta1
    kind: StorageBucket
    name: datasets
---
# Lets pods that run as orchard-ml/trainer act as the Google service account.
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMPolicyMember
metadata:
  name: trainer-workload-identity
  namespace: orchard-ml
  annotations:
    cnrm.cloud.google.com/blueprint: 'kpt-fn'
spec:
  role: roles/iam.workloadIdentityUser
  member: serviceAccount:orchard-prod.svc.id.goog[orchard-ml/trainer] # kpt-set: serviceAccount:${project-id}.svc.id.goog[orchard-ml/trainer]
  resourceRef:
    apiVersion: iam.cnrm.cloud.google.com/v1beta1
    kind: IAMServiceAccount
    name: orchard-trainer
