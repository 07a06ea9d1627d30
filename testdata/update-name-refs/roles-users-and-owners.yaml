about: A role's resourceNames follow any built-in kind, a User follows its ServiceAccount, and an owner with no uid follows.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: ServiceAccount, from: ci, to: builder}
    - {kind: Deployment, from: web, to: storefront}
    - {kind: ClusterRole, from: reader, to: auditor}
    - {kind: ConfigMap, from: release, to: inventory}
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: ci, namespace: shop}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: reader}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: release, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata:
    name: notes
    namespace: shop
    ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: release}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: deployer, namespace: shop}
  rules:
  - {apiGroups: [''], resources: [serviceaccounts/token], verbs: [create], resourceNames: [ci]}
  - {apiGroups: [apps], resources: [deployments], verbs: [patch], resourceNames: [web]}
  - {apiGroups: [example.com], resources: [deployments], verbs: [patch], resourceNames: [web]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: granter}
  rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [bind], resourceNames: [reader]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: guests, namespace: blog}
  roleRef: {kind: ClusterRole, name: view}
  subjects:
  - {kind: User, name: 'system:serviceaccount:shop:ci'}
  - {kind: User, name: 'system:serviceaccount:shop:ci-2'}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: builder, namespace: shop}
  - at: 1
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: storefront, namespace: shop}
  - at: 2
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: auditor}
  - at: 3
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: inventory, namespace: shop}
  - at: 4
    apiVersion: v1
    kind: Secret
    metadata:
      name: notes
      namespace: shop
      ownerReferences:
      - {apiVersion: v1, kind: ConfigMap, name: inventory}
  - at: 5
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: deployer, namespace: shop}
    rules:
    - {apiGroups: [''], resources: [serviceaccounts/token], verbs: [create], resourceNames: [builder]}
    - {apiGroups: [apps], resources: [deployments], verbs: [patch], resourceNames: [storefront]}
    - {apiGroups: [example.com], resources: [deployments], verbs: [patch], resourceNames: [web]}
  - at: 6
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: granter}
    rules:
    - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [bind], resourceNames: [auditor]}
  - at: 7
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: guests, namespace: blog}
    roleRef: {kind: ClusterRole, name: view}
    subjects:
    - {kind: User, name: 'system:serviceaccount:shop:builder'}
    - {kind: User, name: 'system:serviceaccount:shop:ci-2'}
