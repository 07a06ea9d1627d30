about: Each is an error, even with the switch off, and hides every other check of its template.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: true
      gke-gcsfuse/cpu-limit: lots
      gke-gcsfuse/memory-limits: 1Gi
  spec: {containers: [{name: app, image: 'app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata:
    name: b
    annotations: {gke-gcsfuse/volumes: 'false', gke-gcsfuse/cpu-limit: null, gke-gcsfuse/other: [1]}
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes: [{name: data, csi: {driver: gcsfuse.csi.storage.gke.io}}]
expect:
  exit: 1
  results:
  - severity: error
    resource: Pod/a
    code: unquoted-annotation
    mentions: [gke-gcsfuse/volumes, quote]
  - severity: error
    resource: Pod/b
    code: unquoted-annotation
    mentions: [gke-gcsfuse/cpu-limit, quote]
  - severity: error
    resource: Pod/b
    code: unquoted-annotation
    mentions: [gke-gcsfuse/other, quote]
