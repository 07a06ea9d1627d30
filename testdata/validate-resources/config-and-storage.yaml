about: Keys are file names, a typed Secret has its keys, and storage has a size, a mode and a source.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: key, namespace: shop}
  data: {conf/app.ini: a}
- apiVersion: v1
  kind: Secret
  metadata: {name: tls, namespace: shop}
  type: kubernetes.io/tls
  stringData: {tls.crt: a}
- apiVersion: v1
  kind: Secret
  metadata: {name: registry, namespace: shop}
  type: kubernetes.io/dockerconfigjson
  stringData: {.dockerconfigjson: none}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: no-size, namespace: shop}
  spec: {accessModes: [ReadWriteOnce]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: modes, namespace: shop}
  spec: {accessModes: [ReadWriteOncePod, ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: local}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /a}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: recycle}
  provisioner: example.com/disk
  reclaimPolicy: Recycle
expect:
  exit: 1
  results:
  - {severity: error, resource: ConfigMap/key, code: invalid-value, field: data.conf/app.ini}
  - {severity: error, resource: Secret/tls, code: invalid-value, field: type}
  - {severity: error, resource: Secret/registry, code: invalid-value, field: stringData..dockerconfigjson}
  - {severity: error, resource: PersistentVolumeClaim/no-size, code: missing-field, field: spec.resources.requests.storage}
  - {severity: error, resource: PersistentVolumeClaim/modes, code: invalid-value, field: spec.accessModes}
  - {severity: error, resource: PersistentVolume/local, code: missing-field, field: spec.nodeAffinity}
  - {severity: error, resource: StorageClass/recycle, code: invalid-value, field: reclaimPolicy}
