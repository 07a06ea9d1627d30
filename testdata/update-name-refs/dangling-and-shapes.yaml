about: Of the references that a shape shows, dangling reports only kpt's, and it passes over a volume that a claim template replaces.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    dangling: warning
items:
- apiVersion: example.com/v1
  kind: Backup
  metadata:
    name: nightly
    namespace: shop
    annotations: {config.kubernetes.io/depends-on: apps/namespaces/shop/StatefulSet/bd}
    ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: gone}]
  spec:
    secretRef: {name: gone}
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: pull, namespace: shop}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    template:
      spec:
        nodeName: big
        imagePullSecrets: [{name: pull}]
        volumes: [{name: data, persistentVolumeClaim: {claimName: unused}}]
    volumeClaimTemplates:
    - metadata: {name: data}
      spec: {volumeName: gone}
expect:
  exit: 0
  results:
  - {severity: warning, code: missing-target, resource: Backup/nightly, field: 'metadata.annotations.config.kubernetes.io/depends-on', mentions: [bd, db]}
