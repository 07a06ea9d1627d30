about: A claim with no class has the default one, and a StatefulSet's claims grow with its pods. A scoped quota has no claims.
items:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: disks}
  spec: {hard: {fast.storageclass.storage.k8s.io/requests.storage: 25Gi}}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: scoped}, spec: {hard: {requests.storage: 0}, scopes: [NotTerminating]}}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: unknown}, spec: {hard: {pods: 0}, scopes: [CrossNamespacePodAffinity]}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: classless}
  spec: {storageClassName: '', resources: {requests: {storage: 1Ti}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    template: {spec: {containers: [{name: app}]}}
    volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 10Gi}}}}]
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: db}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: db}, minReplicas: 2, maxReplicas: 3}
expect:
  exit: 0
  results:
  - {severity: warning, code: no-room-to-scale, resource: StatefulSet/db, mentions: [disks, 30Gi, 25Gi]}
