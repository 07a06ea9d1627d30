about: An additional mount cannot take a path that the sidecar has.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/additional-volume-mounts: 'a:/gcsfuse-tmp,a:/a,a:/a'}
  spec:
    containers:
    - {name: app, image: app}
    volumes:
    - name: a
      emptyDir: {}
expect:
  exit: 1
  results:
  - severity: error
    code: invalid-mount
    resource: Pod/train
    mentions: ['a:/gcsfuse-tmp']
  - severity: error
    code: invalid-mount
    resource: Pod/train
    mentions: ['a:/a']
