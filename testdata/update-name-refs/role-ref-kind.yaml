about: Of a Role and a ClusterRole with one name, a binding follows only the kind in its roleRef.
origin: ran kustomize 5.8.1
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: reader, namespace: shop}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: fleet-reader
    annotations:
      internal.config.kubernetes.io/previousKinds: ClusterRole
      internal.config.kubernetes.io/previousNames: reader
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: local, namespace: shop}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
  subjects: [{kind: Group, name: staff}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: fleet, namespace: shop}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
  subjects: [{kind: Group, name: staff}]
expect:
  exit: 0
  changed:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: fleet, namespace: shop}
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: fleet-reader
    subjects: [{kind: Group, name: staff}]
