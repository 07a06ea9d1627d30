about: A reference that would follow a rename only in one namespace is left, with a warning, if its resource states none.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kind: ConfigMap, from: old, to: new}}
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: old, namespace: shop}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    containers: [{name: app, envFrom: [{configMapRef: {name: old}}]}]
expect:
  changed:
  - {at: 0, apiVersion: v1, kind: ConfigMap, metadata: {name: new, namespace: shop}}
  results:
  - {severity: warning, code: unstated-namespace, resource: Pod/web, mentions: [shop]}
