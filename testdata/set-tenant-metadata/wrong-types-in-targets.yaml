about: A target's map is checked only when a key must go in it.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
        annotations: {note: x}
    podOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels: a
    annotations: [b]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: text, namespace: oil-prod}
  spec: {template: x}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: fine, namespace: oil-prod, labels: a}
  spec:
    template:
      metadata: {annotations: a}
expect:
  exit: 1
  results:
  - severity: error
    resource: Service/web
    field: metadata.labels
    code: invalid-field
    mentions: []
  - severity: error
    resource: Service/web
    field: metadata.annotations
    code: invalid-field
    mentions: []
  - severity: error
    resource: Deployment/text
    field: spec.template
    code: invalid-field
    mentions: []
