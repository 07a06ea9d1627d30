about: One run reports each fault once, and a wrong quantity does not also clash with its partner.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/cpu-request: lots
      gke-gcsfuse/cpu-limit: 1m
      gke-gcsfuse/memory-request: ''
      gke-gcsfuse/memory-limit: '-0'
      gke-gcsfuse/metadata-prefetch-memory-request: '1152921504606846977'
      gke-gcsfuse/metadata-prefetch-memory-limit: 1Ei
      gke-gcsfuse/additional-volume-mounts: data, ,data:etc,gke-gcsfuse-tmp:/t,data:/ok
  spec:
    containers:
    - {name: app, image: 'app:1'}
    - {name: gke-gcsfuse-sidecar}
    - {name: gke-gcsfuse-metadata-prefetch, image: 7}
    volumes:
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'yes'}
expect:
  exit: 1
  results:
  - severity: error
    resource: Pod/a
    code: invalid-quantity
    mentions: [gke-gcsfuse/cpu-request]
  - severity: error
    resource: Pod/a
    code: invalid-quantity
    mentions: [gke-gcsfuse/memory-request]
  - severity: error
    resource: Pod/a
    code: invalid-quantity
    mentions: [gke-gcsfuse/memory-limit]
  - severity: error
    resource: Pod/a
    code: request-above-limit
    mentions: ['1152921504606846977', 1Ei]
  - severity: error
    resource: Pod/a
    code: invalid-mount
    mentions: ['"data"']
  - severity: error
    resource: Pod/a
    code: invalid-mount
    mentions: ['"data:etc"']
  - severity: error
    resource: Pod/a
    code: invalid-mount
    mentions: ['"gke-gcsfuse-tmp:/t"']
  - severity: error
    resource: Pod/a
    field: spec.containers[1].image
    code: invalid-image
    mentions: [gke-gcsfuse-sidecar]
  - severity: error
    resource: Pod/a
    code: invalid-image
    mentions: [gke-gcsfuse-metadata-prefetch]
  - severity: warning
    resource: Pod/a
    code: ignored-attribute
    mentions: [gcsfuseMetadataPrefetchOnMount, data, 'yes']
