about: A value that needs itself, through references or through its own template, is unknown.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: external}
items:
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata: {name: acme.example.com}
  spec:
    resources:
    - kind: Node
      resourceReferences:
      - {tfField: up, key: upRef, gvk: {group: acme.example.com, kind: Node}, valueTemplate: '{{up?}}/{{value}}'}
    - kind: Knot
      resourceID: {targetField: id, valueTemplate: '{{id}}'}
      resourceReferences:
      - {tfField: to, key: toRef, gvk: {group: acme.example.com, kind: Knot}, valueTemplate: '{{id}}'}
- apiVersion: acme.example.com/v1beta1
  kind: Node
  metadata: {name: a}
  spec: {upRef: {name: b}}
- apiVersion: acme.example.com/v1beta1
  kind: Node
  metadata: {name: b}
  spec: {upRef: {name: a}}
- apiVersion: acme.example.com/v1beta1
  kind: Knot
  metadata: {name: k}
  spec: {toRef: {name: k}}
- apiVersion: acme.example.com/v1beta1
  kind: Node
  metadata: {name: leaf}
  spec: {upRef: {name: mid}}
- apiVersion: acme.example.com/v1beta1
  kind: Node
  metadata: {name: mid}
  spec: {upRef: {name: root}}
- apiVersion: acme.example.com/v1beta1
  kind: Node
  metadata: {name: root}
expect:
  exit: 0
  changed:
  - apiVersion: acme.example.com/v1beta1
    kind: Node
    metadata: {name: leaf}
    spec: {upRef: {external: /root/mid}}
  - apiVersion: acme.example.com/v1beta1
    kind: Node
    metadata: {name: mid}
    spec: {upRef: {external: /root}}
  results:
  - severity: warning
    resource: Node/a
    field: spec.upRef
    code: unknown-value
    mentions: [itself]
  - severity: warning
    resource: Node/b
    field: spec.upRef
    code: unknown-value
    mentions: [itself]
  - severity: warning
    resource: Knot/k
    field: spec.toRef
    code: unknown-value
    mentions: [itself]
