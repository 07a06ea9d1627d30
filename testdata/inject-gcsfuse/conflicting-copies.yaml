about: Copies of a claim or volume that differ in what matters are an error, unless the template is switched off.
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: a, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes: [{name: one, persistentVolumeClaim: {claimName: one}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: b, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes: [{name: two, persistentVolumeClaim: {claimName: two}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: c}
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes: [{name: one, persistentVolumeClaim: {claimName: one}}]
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: one}
  spec: {volumeName: x}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: one}
  spec: {volumeName: y}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: two}
  spec: {volumeName: z}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: z}
  spec:
    csi:
      driver: gcsfuse.csi.storage.gke.io
      volumeHandle: b
      volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: z}
  spec:
    csi: {driver: gcsfuse.csi.storage.gke.io, volumeHandle: b, volumeAttributes: {}}
expect:
  exit: 1
  results:
  - severity: error
    resource: Pod/a
    field: spec.volumes[0]
    code: conflicting-copies
    mentions: [PersistentVolumeClaim, one]
  - severity: error
    resource: Pod/b
    code: conflicting-copies
    mentions: [PersistentVolume "z"]
