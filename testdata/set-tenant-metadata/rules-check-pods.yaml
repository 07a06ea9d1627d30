about: A key that is missing from a workload and from its pods is one warning. A pod's default can break a selector.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - enforce:
        action: allow
        metadata:
        - {apiGroups: ['', apps], kinds: [Pod, Deployment], labels: {owner-*: {required: true}}}
        - {kinds: [Pod], labels: {tier: {default: bronze}}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: both, namespace: shop}
  spec:
    selector: {matchLabels: {app: a}}
    template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: pods, namespace: shop, labels: {owner-team: shop}}
  spec:
    selector: {matchLabels: {app: b}}
    template: {metadata: {labels: {app: b}}, spec: {containers: [{name: app}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: untiered, namespace: shop, labels: {owner-team: shop}}
  spec:
    selector: {matchExpressions: [{key: tier, operator: DoesNotExist}]}
    template: {metadata: {labels: {owner-team: shop}}, spec: {containers: [{name: app}]}}
expect:
  exit: 1
  results:
  - severity: warning
    resource: Deployment/both
    code: refused-metadata
    mentions: [metadata.labels and spec.template.metadata.labels]
  - severity: warning
    resource: Deployment/pods
    field: spec.template.metadata.labels
    code: refused-metadata
    mentions: [owner-*]
  - severity: error
    resource: Deployment/untiered
    code: broken-selector
    mentions: [tier]
