about: Names, labels, annotations, owners and finalizers have forms, which hold without a schema too.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: Settings, namespace: shop}
- apiVersion: v1
  kind: Service
  metadata: {name: 2shop, namespace: shop}
  spec: {ports: [{port: 80}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop.prod}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: elsewhere, namespace: Shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: label-value, namespace: shop, labels: {version: 1.2.0+build}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: label-key, namespace: shop, labels: {"team:name": a}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: annotation-key, namespace: shop, annotations: {a/b/c: d}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: finalizer, namespace: shop, finalizers: [cleanup]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: owner, namespace: shop, ownerReferences: [{apiVersion: v1, kind: Pod, name: web}]}
- apiVersion: example.com/v1
  kind: Cactus
  metadata: {name: custom, namespace: shop, lables: {a: b}}
expect:
  exit: 1
  results:
  - {severity: error, resource: ConfigMap/Settings, code: invalid-value, field: metadata.name}
  - {severity: error, resource: Service/2shop, code: invalid-value, field: metadata.name}
  - {severity: error, resource: Namespace/shop.prod, code: invalid-value, field: metadata.name}
  - {severity: error, resource: ConfigMap/elsewhere, code: invalid-value, field: metadata.namespace}
  - {severity: error, resource: ConfigMap/label-value, code: invalid-value, field: metadata.labels.version}
  - {severity: error, resource: ConfigMap/label-key, code: invalid-value, field: "metadata.labels.team:name"}
  - {severity: error, resource: ConfigMap/annotation-key, code: invalid-value, field: metadata.annotations.a/b/c}
  - {severity: error, resource: ConfigMap/finalizer, code: invalid-value, field: "metadata.finalizers[0]"}
  - {severity: error, resource: ConfigMap/owner, code: missing-field, field: "metadata.ownerReferences[0].uid"}
  - {severity: error, resource: Cactus/custom, code: unknown-field, field: metadata.lables, mentions: ['labels']}
