about: External mode keeps each key and type key, and leaves literals and external references as they are.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external}
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata:
    name: vpc
    namespace: network
    annotations: {cnrm.cloud.google.com/project-id: net-host}
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata: {name: web, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeFirewall
  metadata: {name: to-web, namespace: shop}
  spec:
    allow:
    - {protocol: tcp}
    networkRef: {name: vpc, namespace: network}
    targetServiceAccounts:
    - {name: web}
    - {external: ci@tools.iam.gserviceaccount.com}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeTargetTCPProxy
  metadata: {name: mqtt, namespace: shop}
  spec:
    location: europe-west1
    backendServiceRef: {external: projects/shop-prod/regions/europe-west1/backendServices/brokers}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeForwardingRule
  metadata: {name: mqtt, namespace: shop}
  spec:
    location: europe-west1
    ipAddress: {ip: 10.8.0.20}
    target: {targetTCPProxyRef: {name: mqtt}}
- apiVersion: spanner.cnrm.cloud.google.com/v1beta1
  kind: SpannerInstance
  metadata: {name: main, namespace: shop}
  spec: {config: regional-europe-west1, displayName: Main}
- apiVersion: spanner.cnrm.cloud.google.com/v1beta1
  kind: SpannerDatabase
  metadata: {name: carts, namespace: shop}
  spec: {instanceRef: {name: main}}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeFirewall
    metadata: {name: to-web, namespace: shop}
    spec:
      allow:
      - {protocol: tcp}
      networkRef:
        external: https://www.googleapis.com/compute/v1/projects/net-host/global/networks/vpc
      targetServiceAccounts:
      - {external: web@shop-prod.iam.gserviceaccount.com}
      - {external: ci@tools.iam.gserviceaccount.com}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeForwardingRule
    metadata: {name: mqtt, namespace: shop}
    spec:
      location: europe-west1
      ipAddress: {ip: 10.8.0.20}
      target:
        targetTCPProxyRef:
          external: https://www.googleapis.com/compute/v1/projects/shop-prod/regions/europe-west1/targetTcpProxies/mqtt
  - apiVersion: spanner.cnrm.cloud.google.com/v1beta1
    kind: SpannerDatabase
    metadata: {name: carts, namespace: shop}
    spec: {instanceRef: {external: main}}
