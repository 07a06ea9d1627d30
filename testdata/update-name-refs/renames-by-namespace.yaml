about: Each namespace has its own history, and an entry finds what was in its namespace.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames:
    - {kind: ConfigMap, from: a, to: b}
    - {kind: ConfigMap, from: b, to: c, namespace: shop}
    - {kind: ConfigMap, from: b, to: d, namespace: blog}
    - {kind: Secret, from: a, to: b, namespace: example}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: blog}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: docs}
- apiVersion: v1
  kind: Secret
  metadata:
    name: a
    namespace: prod
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|example|a'
- apiVersion: v1
  kind: Secret
  metadata: {name: a, namespace: docs}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    volumes:
    - configMap: {name: a}
    - configMap: {name: b}
    - configMap: {name: d}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: shop}
  - at: 1
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: d, namespace: blog}
  - at: 2
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: b, namespace: docs}
  - at: 3
    apiVersion: v1
    kind: Secret
    metadata:
      name: b
      namespace: prod
      annotations:
        internal.kpt.dev/upstream-identifier: '|Secret|example|a'
  - at: 5
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec:
      volumes:
      - configMap: {name: c}
      - configMap: {name: c}
      - configMap: {name: d}
