about: After a rename or a move by hand, kpt's identifier gives the old name; what was not renamed causes no change.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: storefront
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|shop|settings'
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: robot
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|ServiceAccount|example|robot'
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: auditor
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|ServiceAccount|shop|auditor'
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: shop-reader
    annotations:
      internal.kpt.dev/upstream-identifier: rbac.authorization.k8s.io|ClusterRole|default|reader
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: apps|Deployment|shop|web
  spec:
    template:
      spec:
        containers:
        - name: app
          image: app:1
          envFrom: [{configMapRef: {name: settings}}]
        serviceAccountName: robot
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: read
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: rbac.authorization.k8s.io|RoleBinding|shop|read
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
  subjects:
  - {kind: ServiceAccount, name: robot, namespace: example}
  - {kind: ServiceAccount, name: auditor}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations:
        internal.kpt.dev/upstream-identifier: apps|Deployment|shop|web
    spec:
      template:
        spec:
          containers:
          - name: app
            image: app:1
            envFrom: [{configMapRef: {name: storefront}}]
          serviceAccountName: robot
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: read
      namespace: shop
      annotations:
        internal.kpt.dev/upstream-identifier: rbac.authorization.k8s.io|RoleBinding|shop|read
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: shop-reader
    subjects:
    - {kind: ServiceAccount, name: robot, namespace: shop}
    - {kind: ServiceAccount, name: auditor}
  results:
  - severity: info
    resource: ConfigMap/storefront
    mentions: [Deployment/web]
