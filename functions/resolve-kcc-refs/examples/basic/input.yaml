apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    cnrm.cloud.google.com/project-id: shop-prod
---
# The network team owns this one. It is here to be referred to, and is not applied.
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeNetwork
metadata:
  name: vpc
  namespace: network
  annotations:
    cnrm.cloud.google.com/project-id: net-host
    config.kubernetes.io/local-config: "true"
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMServiceAccount
metadata:
  name: web
  namespace: shop
spec:
  displayName: Storefront
---
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeFirewall
metadata:
  name: https-to-web
  namespace: shop
spec:
  allow:
    - protocol: tcp
      ports: ["443"]
  networkRef:
    name: vpc
    namespace: network
  sourceRanges: [10.0.0.0/8] # the office and the VPN
  targetServiceAccounts:
    - name: web
