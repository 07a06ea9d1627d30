about: A rewrite under a setter's comment warns, on a name, a namespace, a list and a list's item.
comments: true
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: ConfigMap, from: settings, to: options}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings # kpt-set: ${app}-settings
    namespace: shop
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: ci
    namespace: shop
    annotations: {internal.kpt.dev/upstream-identifier: '|ServiceAccount|example|ci'}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: reader, namespace: shop}
  rules:
  - resources: [configmaps]
    resourceNames: # kpt-set: ${maps}
    - settings
  - resources: [configmaps]
    resourceNames:
    - settings # kpt-set: ${map}
    - settings # no setter
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: ci}
  subjects:
  - kind: ServiceAccount
    name: ci # kpt-set: ${account}
    namespace: example # kpt-set: ${namespace}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: options # kpt-set: ${app}-settings
      namespace: shop
  - at: 2
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: reader, namespace: shop}
    rules:
    - resources: [configmaps]
      resourceNames: # kpt-set: ${maps}
      - options
    - resources: [configmaps]
      resourceNames:
      - options # kpt-set: ${map}
      - options # no setter
  - at: 3
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: ci}
    subjects:
    - kind: ServiceAccount
      name: ci # kpt-set: ${account}
      namespace: shop # kpt-set: ${namespace}
  results:
  - {severity: warning, code: setter-will-undo, resource: ConfigMap/settings, field: 'metadata.name', mentions: ['${app}-settings']}
  - {severity: warning, code: setter-will-undo, resource: Role/reader, field: 'rules[0].resourceNames[0]', mentions: ['${maps}']}
  - {severity: warning, code: setter-will-undo, resource: Role/reader, field: 'rules[1].resourceNames[0]', mentions: ['${map}']}
  - {severity: warning, code: setter-will-undo, resource: ClusterRoleBinding/ci, field: 'subjects[0].namespace', mentions: ['${namespace}']}
