about: Each value that a rule needs and cannot read is an error at its field, whatever `refusals` says.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {refusals: warning}}
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget, namespace: shop}, spec: {hard: {cpu: 4}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    hostPID: 'true'
    containers:
    - {name: app, resources: {limits: {cpu: '${CPU}', memory: 1GB}, requests: {cpu: -1}}}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget, namespace: lab}, spec: {hard: {pods: 4}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: lab}
  spec: {replicas: two, template: {spec: {containers: [{name: app}]}}}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: ml}
  spec: {limits: [{type: Container, default: {cpu: half}}]}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget, namespace: ml}, spec: {hard: {cpu: 4}}}
- {apiVersion: v1, kind: Pod, metadata: {name: train, namespace: ml}, spec: {containers: [{name: app}]}}
expect:
  exit: 1
  results:
  - {severity: error, code: invalid-field, resource: Pod/web, field: spec.hostPID}
  - {severity: error, code: invalid-field, field: 'spec.containers[0].resources.limits.cpu', mentions: ['${CPU}']}
  - {severity: error, code: invalid-field, field: 'spec.containers[0].resources.limits.memory', mentions: [1GB]}
  - {severity: error, code: invalid-field, field: 'spec.containers[0].resources.requests.cpu', mentions: ['-1']}
  - {severity: error, code: invalid-field, resource: Deployment/api, field: spec.replicas, mentions: [a whole number]}
  - {severity: error, code: invalid-field, resource: LimitRange/sizes, field: 'spec.limits[0].default.cpu'}
