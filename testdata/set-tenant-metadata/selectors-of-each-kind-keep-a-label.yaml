about: Any selector beside a template keeps the label that it needs, though the tenant is gone or the user had another value.
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: restored
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":{"value":"oil","was":"shop"}}}}}'}
  spec:
    selector: {matchLabels: {team: oil}}
    template: {metadata: {labels: {team: oil}}, spec: {containers: [{name: app}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: either
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":{"value":"oil","was":"shop"}}}}}'}
  spec:
    selector: {matchExpressions: [{key: team, operator: In, values: [oil, shop]}]}
    template: {metadata: {labels: {team: oil}}, spec: {containers: [{name: app}]}}
- apiVersion: v1
  kind: ReplicationController
  metadata:
    name: plain
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil"}}}}'}
  spec:
    selector: {team: oil}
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
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: either, namespace: shop}
    spec:
      selector: {matchExpressions: [{key: team, operator: In, values: [oil, shop]}]}
      template: {metadata: {labels: {team: shop}}, spec: {containers: [{name: app}]}}
  results:
  - severity: warning
    resource: Deployment/restored
    code: selector-needs-label
    mentions: [team]
  - severity: warning
    resource: ReplicationController/plain
    code: selector-needs-label
    mentions: [team]
  - severity: warning
    resource: Rollout/canary
    code: selector-needs-label
    mentions: [team]
then:
- patch:
  - {resource: Deployment/restored, merge: {spec: {selector: {matchLabels: {team: shop}}}}}
