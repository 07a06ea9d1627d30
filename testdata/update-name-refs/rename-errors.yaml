about: A taken name, a missing resource and a swap are three errors in one run.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: ConfigMap, from: settings, to: storefront}
    - {kind: Secret, from: tokn, to: api-token}
    - {kind: Service, from: blue, to: green}
    - {kind: Service, from: green, to: blue}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: storefront}
- apiVersion: v1
  kind: Service
  metadata: {name: blue}
- apiVersion: v1
  kind: Service
  metadata: {name: green}
- apiVersion: v1
  kind: Secret
  metadata: {name: token}
expect:
  exit: 1
  results:
  - {severity: error, code: rename-conflict, mentions: [settings, storefront]}
  - {severity: error, code: nothing-to-rename, mentions: [tokn]}
  - {severity: error, code: invalid-rename, mentions: [blue, green]}
