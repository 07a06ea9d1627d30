about: What the server only warns of is a warning.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: repeated, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, env: [{name: A, value: a}, {name: A, value: b}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: old-label, namespace: shop}
  spec: {nodeSelector: {beta.kubernetes.io/os: linux}, containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: millibytes, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, resources: {limits: {memory: 512m}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: old-volume, namespace: shop}
  spec: {volumes: [{name: a, gitRepo: {repository: example.com/a}}], containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Endpoints
  metadata: {name: old-kind, namespace: shop}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: host-bits, namespace: shop}
  spec: {egress: [{to: [{ipBlock: {cidr: 10.0.0.1/8}}]}]}
expect:
  exit: 0
  results:
  - {severity: warning, resource: Pod/repeated, code: duplicate-entry, field: "spec.containers[0].env[1].name"}
  - {severity: warning, resource: Pod/old-label, code: deprecated-api, field: spec.nodeSelector.beta.kubernetes.io/os}
  - {severity: warning, resource: Pod/millibytes, code: server-warning, field: "spec.containers[0].resources.limits.memory"}
  - {severity: warning, resource: Pod/old-volume, code: deprecated-api, field: "spec.volumes[0].gitRepo"}
  - {severity: warning, resource: Endpoints/old-kind, code: deprecated-api, field: apiVersion}
  - {severity: warning, resource: NetworkPolicy/host-bits, code: server-warning, field: "spec.egress[0].to[0].ipBlock.cidr"}
