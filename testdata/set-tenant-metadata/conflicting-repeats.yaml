about: Repeats that disagree are errors, in use or not, and a disputed Tenant gives its targets no results.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      forbiddenLabels:
        denied: [app]
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: gas}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: gas}
- apiVersion: capsule.clastix.io/v1beta1
  kind: Tenant
  metadata: {name: gas}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: gas}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Namespace
  metadata: {name: oil-prod}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels: {app: web}
expect:
  exit: 1
  results:
  - severity: error
    resource: Tenant/oil
    code: conflicting-repeat
    mentions: [oil]
  - severity: error
    resource: Tenant/gas
    code: conflicting-repeat
    mentions: [gas]
  - severity: error
    resource: Namespace/oil-prod
    code: conflicting-repeat
    mentions: [oil-prod]
