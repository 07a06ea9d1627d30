about: Copies of a target or of its Namespace count once if they agree, and are an error if they do not.
items:
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: same, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: same}
  spec: {}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: split, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {resourceID: one}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: split, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {resourceID: two}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: moved, annotations: {cnrm.cloud.google.com/project-id: one}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: moved, annotations: {cnrm.cloud.google.com/project-id: two}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: net, annotations: {cnrm.cloud.google.com/project-id: one}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: net, annotations: {cnrm.cloud.google.com/project-id: two}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: net}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: a}
  spec: {instanceRef: {name: same}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: b}
  spec: {instanceRef: {name: split}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: c}
  spec: {networkRef: {name: moved}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: d}
  spec: {networkRef: {name: vpc, namespace: net}}
expect:
  exit: 1
  results:
  - severity: error
    resource: SQLDatabase/b
    field: spec.instanceRef
    code: ambiguous-target
    mentions: [split, spec]
  - severity: error
    resource: ComputeSubnetwork/c
    field: spec.networkRef
    code: ambiguous-target
    mentions: [project-id]
  - severity: error
    resource: ComputeSubnetwork/d
    field: spec.networkRef
    code: invalid-target
    mentions: [Namespace]
