about: Repeats of a stub are renamed together, and are one target.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames: [{kind: Secret, from: login, to: db}]
items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: login
    annotations:
      config.kubernetes.io/local-config: 'true'
- apiVersion: v1
  kind: Secret
  metadata:
    name: login
    annotations:
      config.kubernetes.io/local-config: 'true'
- apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    imagePullSecrets: [{name: login}]
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Secret
    metadata:
      name: db
      annotations:
        config.kubernetes.io/local-config: 'true'
  - at: 1
    apiVersion: v1
    kind: Secret
    metadata:
      name: db
      annotations:
        config.kubernetes.io/local-config: 'true'
  - at: 2
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      imagePullSecrets: [{name: db}]
