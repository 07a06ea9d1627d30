about: Argo CD lets the server drop an unknown field, unless the object then lacks something or is applied on the server side.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {appliedBy: argocd}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: dropped}
  spec: {containers: [{name: app, image: example.com/app:1, imagePullPolcy: Always}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: needed}
  spec: {containers: [{name: app, imag: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata:
    name: server-side
    annotations: {argocd.argoproj.io/sync-options: "Prune=false, ServerSideApply=true"}
  spec: {containers: [{name: app, image: example.com/app:1, ports: [{containerPort: 80}, {containerPort: 80, protocol: TCP}]}]}
expect:
  exit: 1
  results:
  - {severity: warning, resource: Pod/dropped, code: unknown-field, mentions: [imagePullPolicy]}
  - {severity: error, resource: Pod/needed, code: unknown-field, mentions: [image]}
  - {severity: error, resource: Pod/server-side, code: duplicate-entry, field: "spec.containers[0].ports[1].containerPort"}
