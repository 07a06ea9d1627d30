about: Each incomplete entry and each faulty history is one error.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    from: x
    to: z
    renames:
    - {kind: ConfigMap, from: a, to: ''}
    - {kind: Secret, from: a, to: b}
    - {kind: Secret, from: a, to: c}
    - {kind: ConfigMap, from: flags, to: flags}
    - {kind: Service, from: a, to: b, namespace: example}
    - {kind: Pod, from: one, to: two}
    - {kind: Pod, from: two, to: three}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: a, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata: {name: a, namespace: blog}
- apiVersion: v1
  kind: Service
  metadata:
    name: a
    namespace: prod
    annotations:
      internal.kpt.dev/upstream-identifier: '|Service|example|a'
- apiVersion: v1
  kind: Service
  metadata: {name: b, namespace: prod}
expect:
  exit: 1
  results:
  - {severity: error, code: invalid-rename, mentions: ['`kind`']}
  - {severity: error, code: invalid-rename, mentions: ['renames[0]', '`to`']}
  - {severity: error, code: invalid-rename, mentions: ['"a"', '"b"', '"c"']}
  - {severity: error, code: nothing-to-rename, mentions: [flags]}
  - {severity: error, code: rename-conflict, mentions: [prod/a, prod/b]}
  - {severity: error, code: nothing-to-rename, mentions: [one, two, three]}
