apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubTopic
metadata:
  name: shipments
  namespace: shop
---
apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubSubscription
metadata:
  name: tracker
  namespace: shop
spec:
  topicRef:
    name: shipment
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMPolicyMember
metadata:
  name: ops-use-web
  namespace: shop
spec:
  role: roles/iam.serviceAccountUser
  member: group:ops@example.com
  resourceRef:
    kind: IAMServiceAccount
    name: web@shop-prod.iam.gserviceaccount.com
---
apiVersion: sql.cnrm.cloud.google.com/v1beta1
kind: SQLInstance
metadata:
  name: replica
  namespace: shop
spec:
  databaseVersion: POSTGRES_16
  region: europe-west1
  masterInstanceRef:
    name: replica
  settings:
    tier: db-g1-small
