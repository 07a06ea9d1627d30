about: A Config Connector reference follows if its kind is known, by the table, its key or its own kind.
items:
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata:
    name: main
    annotations:
      internal.kpt.dev/upstream-identifier: 'resourcemanager.cnrm.cloud.google.com|Project|default|old'
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata:
    name: robot
    annotations:
      internal.kpt.dev/upstream-identifier: 'iam.cnrm.cloud.google.com|IAMServiceAccount|default|old'
- apiVersion: serviceusage.cnrm.cloud.google.com/v1beta1
  kind: Service
  metadata:
    name: api
    annotations:
      internal.kpt.dev/upstream-identifier: 'serviceusage.cnrm.cloud.google.com|Service|default|old'
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    annotations:
      internal.kpt.dev/upstream-identifier: '|Service|default|old'
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeHealthCheck
  metadata:
    name: probe
    namespace: checks
    annotations:
      internal.kpt.dev/upstream-identifier: 'compute.cnrm.cloud.google.com|ComputeHealthCheck|default|old'
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMPolicyMember
  metadata: {name: member}
  spec:
    resourceRef: {kind: Service, name: old}
    memberFrom: {serviceAccountRef: {name: old}}
- apiVersion: novel.cnrm.cloud.google.com/v1beta1
  kind: Novelty
  metadata: {name: new}
  spec:
    projectRef: {name: old}
    thingRef: {name: old}
    parent: {projectRef: {external: old}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeBackendService
  metadata: {name: web}
  spec:
    location: global
    healthChecks: [{healthCheckRef: {name: old, namespace: default}}]
expect:
  exit: 0
  changed:
  - at: 5
    apiVersion: iam.cnrm.cloud.google.com/v1beta1
    kind: IAMPolicyMember
    metadata: {name: member}
    spec:
      resourceRef: {kind: Service, name: api}
      memberFrom: {serviceAccountRef: {name: robot}}
  - at: 6
    apiVersion: novel.cnrm.cloud.google.com/v1beta1
    kind: Novelty
    metadata: {name: new}
    spec:
      projectRef: {name: main}
      thingRef: {name: old}
      parent: {projectRef: {external: old}}
  - at: 7
    apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeBackendService
    metadata: {name: web}
    spec:
      location: global
      healthChecks: [{healthCheckRef: {name: probe, namespace: checks}}]
