about: A pod gets no sidecar if its volume depends on a namespace that it does not state.
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec:
    containers: [{name: app, image: app}]
    volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}}
expect:
  results:
  - {severity: warning, code: unstated-namespace, resource: Pod/web, mentions: [shop]}
