about: A User, a StatefulSet and a rule about Leases do not follow other kinds that had their name.
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: robot
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|ServiceAccount|shop|app'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|shop|app'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: apps|Deployment|shop|app
  spec: {template: {spec: {containers: [{name: app, image: 'app:1'}]}}}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: db, namespace: shop}
  spec:
    maxReplicas: 4
    scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: app}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: app, namespace: shop}
  rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get]
    resourceNames: [app]
  - apiGroups: ['']
    resources: [configmaps]
    verbs: [get]
    resourceNames: [app]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: app, namespace: shop}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
  subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: app}
  - {kind: ServiceAccount, name: app}
expect:
  exit: 0
  changed:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: app, namespace: shop}
    rules:
    - apiGroups: [coordination.k8s.io]
      resources: [leases]
      verbs: [get]
      resourceNames: [app]
    - apiGroups: ['']
      resources: [configmaps]
      verbs: [get]
      resourceNames: [settings]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: app, namespace: shop}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
    subjects:
    - {apiGroup: rbac.authorization.k8s.io, kind: User, name: app}
    - {kind: ServiceAccount, name: robot, namespace: shop}
