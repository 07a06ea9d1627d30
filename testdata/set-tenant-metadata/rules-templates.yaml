about: A template may read a name, a label or an annotation. Any other, or one whose key or Namespace is absent, is left to Capsule.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {tenant: oil}}
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil, labels: {cost: c-1, cost-center: c-2}, annotations: {example.com/desk: d-1}}
  spec:
    rules:
    - enforce:
        metadata:
        - kinds: [ConfigMap]
          annotations:
            bill: {managed: '{{$.tenant.metadata.labels.cost}}/{{ index .tenant.metadata.annotations `example.com/desk` }} }}'}
            pager: {default: '{{ .namespace.metadata.annotations.pager }}'}
            home: {default: '{{ .namespace.metadata.name }}'}
            short: {default: '{{ namespace }}'}
            dashed: {default: '{{ .tenant.metadata.labels.cost-center }}'}
            absent: {default: '{{ .tenant.metadata.labels.absent }}'}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}, annotations: {pager: shop-on-call}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: b, namespace: absent}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: a, namespace: shop, annotations: {bill: 'c-1/d-1 }}', pager: shop-on-call, home: shop}}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: b, namespace: absent, annotations: {bill: 'c-1/d-1 }}'}}
  results:
  - severity: warning
    resource: Tenant/oil
    field: spec.rules
    code: rules-not-applied
    mentions: ['"dashed", "short", since a template does more', '"absent", "home", "pager", since a template reads']
