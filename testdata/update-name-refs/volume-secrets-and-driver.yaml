about: Each volume source and a StorageClass follow their Secret, and a driver that an entry renames.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: array, to: san}
    - {kind: CSIDriver, from: old.example.com, to: csi.example.com}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: array, namespace: storage}
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: old.example.com}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: block}
  provisioner: old.example.com
  parameters:
    csi.storage.k8s.io/provisioner-secret-name: array
    csi.storage.k8s.io/provisioner-secret-namespace: storage
    csi.storage.k8s.io/node-publish-secret-name: array
    csi.storage.k8s.io/node-publish-secret-namespace: ${pvc.namespace}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: csi}
  spec:
    csi: {driver: old.example.com, volumeHandle: array}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: cephfs}
  spec:
    cephfs:
      secretRef: {name: array, namespace: storage}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: cinder}
  spec:
    cinder:
      secretRef: {name: array, namespace: storage}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: flexvolume}
  spec:
    flexVolume:
      secretRef: {name: array, namespace: storage}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: iscsi}
  spec:
    iscsi:
      secretRef: {name: array, namespace: storage}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: rbd}
  spec:
    rbd:
      secretRef: {name: array, namespace: storage}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: scaleio}
  spec:
    scaleIO:
      secretRef: {name: array, namespace: storage}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: storageos}
  spec:
    storageos:
      secretRef: {name: array, namespace: storage}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Secret
    metadata: {name: san, namespace: storage}
  - at: 1
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: csi.example.com}
  - at: 2
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: block}
    provisioner: csi.example.com
    parameters:
      csi.storage.k8s.io/provisioner-secret-name: san
      csi.storage.k8s.io/provisioner-secret-namespace: storage
      csi.storage.k8s.io/node-publish-secret-name: array
      csi.storage.k8s.io/node-publish-secret-namespace: ${pvc.namespace}
  - at: 3
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: csi}
    spec:
      csi: {driver: csi.example.com, volumeHandle: array}
  - at: 4
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: cephfs}
    spec:
      cephfs:
        secretRef: {name: san, namespace: storage}
  - at: 5
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: cinder}
    spec:
      cinder:
        secretRef: {name: san, namespace: storage}
  - at: 6
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: flexvolume}
    spec:
      flexVolume:
        secretRef: {name: san, namespace: storage}
  - at: 7
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: iscsi}
    spec:
      iscsi:
        secretRef: {name: san, namespace: storage}
  - at: 8
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: rbd}
    spec:
      rbd:
        secretRef: {name: san, namespace: storage}
  - at: 9
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: scaleio}
    spec:
      scaleIO:
        secretRef: {name: san, namespace: storage}
  - at: 10
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: storageos}
    spec:
      storageos:
        secretRef: {name: san, namespace: storage}
