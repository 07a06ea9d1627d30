about: A key is misplaced only if none of the templates below it has it.
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: a, annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/cpu-limits: '1'}}
  spec:
    replicatedJobs:
    - name: one
      template:
        metadata: {annotations: {gke-gcsfuse/enable-numa-pinning: 'false'}}
        spec:
          template:
            metadata: {annotations: {}}
            spec:
              containers: [{name: app, image: 'app:1'}]
              volumes: [{name: data, csi: {driver: gcsfuse.csi.storage.gke.io}}]
    - name: two
      template:
        metadata: {annotations: {}}
        spec:
          template:
            metadata:
              annotations: {gke-gcsfuse/volumes: 'false', gke-gcsfuse/enable-numa-pinning: 'false'}
            spec: {containers: [{name: app, image: 'app:1'}]}
- apiVersion: v1
  kind: Service
  metadata: {name: b, annotations: {gke-gcsfuse/volumes: 'true'}}
- apiVersion: v1
  kind: Pod
  metadata:
    name: c
    annotations: {GKe-gcsfuse/volumes: 'true', gke-gcsfuse.io/volumes: 'true'}
  spec: {containers: [{name: app, image: 'app:1'}]}
expect:
  exit: 0
  results:
  - severity: warning
    resource: JobSet/a
    code: misplaced-annotation
    mentions: [gke-gcsfuse/enable-numa-pinning has, move]
  - severity: warning
    resource: JobSet/a
    code: missing-annotation
    mentions: [data]
  - severity: warning
    resource: Pod/c
    code: unknown-annotation
    mentions: [GKe-gcsfuse/volumes, gke-gcsfuse/volumes]
