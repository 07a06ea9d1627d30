about: Of several resources that had a name, kustomize's word counts first, then the config's, the record's and kpt's.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames: [{kind: ConfigMap, from: a, to: by-config}, {kind: Secret, from: b, to: by-config}]
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: by-kustomize
    annotations:
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: a
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: by-config
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|a'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: by-record
    annotations:
      preadmit.dev/update-name-refs: '{"v":1,"name":"c"}'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: by-kpt
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|c'
- apiVersion: v1
  kind: Secret
  metadata: {name: by-config}
- apiVersion: v1
  kind: Secret
  metadata:
    name: by-record
    annotations:
      preadmit.dev/update-name-refs: '{"v":1,"name":"b"}'
- apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    volumes:
    - configMap: {name: a}
    - configMap: {name: c}
    imagePullSecrets: [{name: b}]
expect:
  exit: 0
  changed:
  - at: 6
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      volumes:
      - configMap: {name: by-kustomize}
      - configMap: {name: by-record}
      imagePullSecrets: [{name: by-config}]
