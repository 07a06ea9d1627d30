about: A record that is damaged, newer, or names a container that is never injected is an error.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations: {gke-gcsfuse/volumes: 'true', preadmit.dev/inject-gcsfuse: '{'}
  spec: {containers: [{name: app, image: 'app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata:
    name: b
    annotations: {gke-gcsfuse/volumes: 'true', preadmit.dev/inject-gcsfuse: '{"v":3}'}
  spec: {containers: [{name: app, image: 'app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata:
    name: c
    annotations:
      gke-gcsfuse/volumes: 'true'
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"containers":["app"]}}}'
  spec: {containers: [{name: app, image: 'app:1'}]}
expect:
  exit: 1
  results:
  - severity: error
    resource: Pod/a
    code: unreadable-record
    mentions: [preadmit.dev/inject-gcsfuse]
  - severity: error
    resource: Pod/b
    code: unreadable-record
    mentions: [upgrade]
  - {severity: error, resource: Pod/c, code: unreadable-record}
