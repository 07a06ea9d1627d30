about: A renamed stub gives its first name and its first namespace's project; any other resource has only its current name.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: external}
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: Namespace
      internal.config.kubernetes.io/previousNames: net
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_
      config.kubernetes.io/local-config: 'true'
      cnrm.cloud.google.com/project-id: net-host
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata:
    name: prod-vpc
    namespace: prod
    annotations:
      internal.config.kubernetes.io/previousKinds: ComputeNetwork
      internal.config.kubernetes.io/previousNames: vpc
      internal.config.kubernetes.io/previousNamespaces: net
      config.kubernetes.io/local-config: 'true'
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata:
    name: prod-orders
    annotations:
      internal.config.kubernetes.io/previousKinds: SQLInstance
      internal.config.kubernetes.io/previousNames: orders
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: first}
  spec: {networkRef: {name: vpc, namespace: net}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: renamed}
  spec: {networkRef: {name: prod-vpc, namespace: prod}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: ledger}
  spec: {instanceRef: {name: orders}}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeSubnetwork
    metadata: {name: first}
    spec: {networkRef: {external: 'https://www.googleapis.com/compute/v1/projects/net-host/global/networks/vpc'}}
  results:
  - severity: warning
    resource: ComputeSubnetwork/renamed
    field: spec.networkRef
    code: missing-target
    mentions: [prod-vpc]
  - severity: warning
    resource: SQLDatabase/ledger
    field: spec.instanceRef
    code: missing-target
    mentions: [orders]
