about: Requests lie within limits, and resources have known names.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: over, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, resources: {requests: {memory: 1Gi}, limits: {memory: 1G}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: name, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, resources: {limits: {gpu: 1}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: no-limit, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, resources: {requests: {example.com/gpu: 1}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: fraction, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, resources: {limits: {example.com/gpu: 500m}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: claim, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, resources: {claims: [{name: gpu}]}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: pod-level, namespace: shop}
  spec: {resources: {requests: {cpu: 1}}, containers: [{name: app, image: example.com/app:1, resources: {requests: {cpu: 2}}}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/over, code: invalid-value, field: "spec.containers[0].resources.requests.memory"}
  - {severity: error, resource: Pod/name, code: invalid-value, field: "spec.containers[0].resources.limits.gpu"}
  - {severity: error, resource: Pod/no-limit, code: invalid-value, field: "spec.containers[0].resources.requests.example.com/gpu"}
  - {severity: error, resource: Pod/fraction, code: invalid-value, field: "spec.containers[0].resources.limits.example.com/gpu"}
  - {severity: error, resource: Pod/claim, code: invalid-value, field: "spec.containers[0].resources.claims[0].name"}
  - {severity: error, resource: Pod/pod-level, code: invalid-value, field: spec.resources.requests.cpu}
