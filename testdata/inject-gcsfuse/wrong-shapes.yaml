about: A field of the wrong type is an error only on a template that is switched on, and the tmp volume cannot be a claim.
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: a, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec: none
- apiVersion: v1
  kind: Pod
  metadata: {name: b, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec: {containers: {name: app, image: 'app:1'}, initContainers: none}
- apiVersion: v1
  kind: Pod
  metadata: {name: c, annotations: {gke-gcsfuse/volumes: 'false'}}
  spec: {containers: [{name: app, image: 'app:1'}], volumes: none}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: d}
  spec:
    template:
      metadata: {annotations: {gke-gcsfuse/volumes: 'true'}}
      spec: {containers: [{name: app, image: 'app:1'}]}
    volumeClaimTemplates: [{metadata: {name: gke-gcsfuse-tmp}}]
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/a, field: spec, code: invalid-field}
  - severity: error
    resource: Pod/b
    field: spec.containers
    code: invalid-field
  - severity: error
    resource: Pod/b
    field: spec.initContainers
    code: invalid-field
  - severity: error
    resource: StatefulSet/d
    code: invalid-tmp-volume
    mentions: [gke-gcsfuse-tmp]
