about: A reference to a name that exists again stays. It is a warning, unless an entry confirms it or the other resource is only a copy.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec: {renames: [{kind: ConfigMap, from: flags, to: flags}]}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings-v1
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|settings'
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: flags-v1
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|flags'
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: flags}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: theme
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|theme'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: theme-copy
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|theme'
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    template:
      spec:
        containers:
        - name: app
          image: app:1
          envFrom:
          - {configMapRef: {name: settings}}
          - {configMapRef: {name: flags}}
          - {configMapRef: {name: theme}}
expect:
  exit: 0
  results:
  - severity: warning
    code: name-retaken
    resource: Deployment/web
    field: spec.template.spec.containers[0].envFrom[0].configMapRef.name
    mentions: [settings-v1]
