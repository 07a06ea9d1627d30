about: Claims, a StatefulSet's claim templates and ephemeral volumes are held to the storage bounds.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 20Gi}}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: uploads, namespace: shop}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: notes, namespace: shop}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
    volumeClaimTemplates:
    - {metadata: {name: wal}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
    - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: sort, namespace: shop}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
        volumes:
        - name: scratch
          ephemeral:
            volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 30Gi}}}}
expect:
  exit: 1
  results:
  - severity: error
    code: out-of-range
    resource: PersistentVolumeClaim/notes
    field: spec.resources.requests.storage
    mentions: [sizes, 1Gi]
  - severity: error
    code: out-of-range
    resource: StatefulSet/db
    field: spec.volumeClaimTemplates[1].spec.resources.requests.storage
    mentions: [sizes, 20Gi]
  - severity: error
    code: out-of-range
    resource: Job/sort
    field: spec.template.spec.volumes[0].ephemeral.volumeClaimTemplate.spec.resources.requests.storage
    mentions: [sizes, 20Gi]
