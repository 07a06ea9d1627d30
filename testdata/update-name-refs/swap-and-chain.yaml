about: Swapped and shifted names cannot be told from repaired ones, so only the name that nobody holds is rewritten.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: green
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|blue'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: blue
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|green'
- apiVersion: v1
  kind: Secret
  metadata:
    name: key-2
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|default|key-1'
- apiVersion: v1
  kind: Secret
  metadata:
    name: key-3
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|default|key-2'
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    template:
      spec:
        containers: [{name: app, image: 'app:1', envFrom: [{configMapRef: {name: blue}}]}]
        imagePullSecrets: [{name: key-1}, {name: key-2}]
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      template:
        spec:
          containers: [{name: app, image: 'app:1', envFrom: [{configMapRef: {name: blue}}]}]
          imagePullSecrets: [{name: key-2}, {name: key-2}]
  results:
  - severity: warning
    code: name-retaken
    resource: Deployment/web
    field: spec.template.spec.containers[0].envFrom[0].configMapRef.name
    mentions: [blue, green]
  - severity: warning
    code: name-retaken
    resource: Deployment/web
    field: spec.template.spec.imagePullSecrets[1].name
    mentions: [key-2, key-3]
