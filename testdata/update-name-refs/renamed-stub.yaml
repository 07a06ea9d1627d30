about: A reference to a stub that kustomize renamed is still right.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata:
    name: prod-shared-vpc
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: ComputeNetwork
      internal.config.kubernetes.io/previousNames: shared-vpc
      internal.config.kubernetes.io/previousNamespaces: networking
      config.kubernetes.io/local-config: 'true'
  spec: {}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata:
    name: prod-pods
    namespace: prod
  spec:
    region: europe-north1
    ipCidrRange: 10.0.0.0/20
    networkRef:
      name: shared-vpc
      namespace: networking
expect:
  exit: 0
