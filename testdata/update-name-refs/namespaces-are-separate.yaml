about: A rename in one namespace changes no reference in another, unless a subject states that namespace.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: new-settings
    namespace: shop
    annotations:
      internal.config.kubernetes.io/prefixes: new-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: shop
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: new-robot
    namespace: shop
    annotations:
      internal.config.kubernetes.io/prefixes: new-
      internal.config.kubernetes.io/previousKinds: ServiceAccount
      internal.config.kubernetes.io/previousNames: robot
      internal.config.kubernetes.io/previousNamespaces: shop
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
        serviceAccountName: robot
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: blog}
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
        serviceAccountName: robot
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: robot, namespace: blog}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
  subjects: [{kind: ServiceAccount, name: robot, namespace: shop}]
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
          - name: app
            envFrom: [{configMapRef: {name: new-settings}}]
            image: app:1
          serviceAccountName: new-robot
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: robot, namespace: blog}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
    subjects: [{kind: ServiceAccount, name: new-robot, namespace: shop}]
