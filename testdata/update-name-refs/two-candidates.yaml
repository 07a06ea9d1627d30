about: Two resources had the name and nothing tells them apart.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: blue
    annotations:
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: green
    annotations:
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
expect:
  exit: 1
  results:
  - severity: error
    code: ambiguous-target
    resource: Deployment/web
    field: spec.template.spec.containers[0].envFrom[0].configMapRef.name
    mentions: [blue, green]
