about: Every malformed reference and annotation is reported, and the good reference is not rewritten.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: storefront
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|default|settings'
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    template:
      spec:
        containers:
        - name: app
          image: app:1
          envFrom: [{configMapRef: {name: settings}}]
        imagePullSecrets: [registry-login]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: read}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
  subjects: [{kind: ServiceAccount, namespace: shop}]
- apiVersion: v1
  kind: Secret
  metadata:
    name: token
    annotations:
      internal.kpt.dev/upstream-identifier: Secret/token
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    annotations:
      internal.config.kubernetes.io/previousNames: a,b
      internal.config.kubernetes.io/previousNamespaces: default
      internal.config.kubernetes.io/previousKinds: Service
expect:
  exit: 1
  results:
  - severity: error
    code: invalid-field
    resource: Deployment/web
    field: spec.template.spec.imagePullSecrets[0]
  - severity: error
    code: invalid-field
    resource: RoleBinding/read
    field: subjects[0]
    mentions: [name]
  - severity: error
    code: invalid-history
    resource: Secret/token
    mentions: [upstream-identifier]
  - {severity: error, code: invalid-history, resource: Service/web, mentions: [previousNames]}
