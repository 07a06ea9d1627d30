about: Stubs, Events and cluster-scoped kinds never fit. A star is not trusted for a kind of unknown scope that states no namespace.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {tenant: oil}}
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - enforce:
        metadata:
        - {apiGroups: ['*'], kinds: ['*'], labels: {any: {default: a}}}
        - {apiGroups: [example.com], kinds: [Widget], labels: {named: {managed: a}}}
        - {apiGroups: ['*.com/v*'], kinds: [G*d*t], labels: {starred: {default: a}}}
        - {apiGroups: ['*/*', core], kinds: [ConfigMap], labels: {never: {default: a}}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: stub, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: v1
  kind: Event
  metadata: {name: old}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: new}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: view}
- apiVersion: example.com/v1
  kind: Widget
  metadata: {name: loose}
- apiVersion: example.com/v1
  kind: Gadget
  metadata: {name: placed, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, labels: {any: a}}
  - apiVersion: example.com/v1
    kind: Widget
    metadata: {name: loose, labels: {named: a}}
  - apiVersion: example.com/v1
    kind: Gadget
    metadata: {name: placed, namespace: shop, labels: {any: a, starred: a}}
  results:
  - severity: warning
    resource: Tenant/oil
    code: rules-not-applied
    mentions: ['"any"', cluster-scoped]
