about: Config Connector refuses a change to a field that the cloud cannot update.
needs: [git]
committed:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  address.yaml: |
    apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeAddress
    metadata:
      name: web
      namespace: shop
      annotations: {cnrm.cloud.google.com/project-id: shop-prod}
    spec:
      addressType: EXTERNAL
      location: global
      description: The shop
files:
  address.yaml: |
    apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeAddress
    metadata:
      name: web
      namespace: shop
      annotations: {cnrm.cloud.google.com/project-id: shop-prod}
    spec:
      addressType: EXTERNAL
      location: global
      description: The shop's front door
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, file: address.yaml, mentions: [description]}
