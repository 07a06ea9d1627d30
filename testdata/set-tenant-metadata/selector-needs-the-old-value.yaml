about: A new value for a label that a selector has come to need is an error, and in a custom resource a warning.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    podOptions: {additionalMetadata: {labels: {team: gas}}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil"}}}}'}
  spec:
    selector: {matchLabels: {team: oil}}
    template: {metadata: {labels: {team: oil}}, spec: {containers: [{name: app}]}}
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata:
    name: canary
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil"}}}}'}
  spec:
    selector: {matchLabels: {team: oil}}
    template: {metadata: {labels: {team: oil}}, spec: {containers: [{name: app}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: any
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil"}}}}'}
  spec:
    selector: {matchExpressions: [{key: team, operator: Exists}]}
    template: {metadata: {labels: {team: oil}}, spec: {containers: [{name: app}]}}
expect:
  exit: 1
  results:
  - severity: error
    resource: Deployment/web
    code: broken-selector
    mentions: [team]
  - severity: warning
    resource: Rollout/canary
    code: broken-selector
    mentions: [team]
