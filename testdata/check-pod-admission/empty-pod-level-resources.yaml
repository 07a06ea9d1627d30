about: An empty pod-level `resources` makes a pod best-effort, whatever its containers request.
origin: ran kube-apiserver 1.34.3
items:
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: no-freeloaders}, spec: {hard: {pods: 0}, scopes: [BestEffort]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec: {resources: {}, containers: [{name: app, image: app, resources: {requests: {cpu: 50m}}}]}
expect:
  exit: 1
  results:
  - {severity: error, code: exceeds-quota, resource: Pod/web}
