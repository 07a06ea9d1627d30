about: A rule's resources pick the kinds, and a wildcard or no list picks all.
items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: key
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|shop|a'
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: disk
    annotations:
      internal.kpt.dev/upstream-identifier: '|PersistentVolume|default|b'
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: reader}
  rules:
  - {resources: ['*'], resourceNames: [a, b]}
  - {resources: [], resourceNames: [a]}
  - {resources: [persistentvolumes, secrets/status], resourceNames: [a, b]}
expect:
  exit: 0
  changed:
  - at: 2
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: reader}
    rules:
    - {resources: ['*'], resourceNames: [key, disk]}
    - {resources: [], resourceNames: [key]}
    - {resources: [persistentvolumes, secrets/status], resourceNames: [key, disk]}
