about: A Service, a PodDisruptionBudget or a NetworkPolicy that selects on a label of the last render is warned when that changes or goes.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    podOptions: {additionalMetadata: {labels: {tier: silver}}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"labels":{"team":"oil","tier":"gold"}}}}'}
  spec:
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web, team: oil, tier: gold}}, spec: {containers: [{name: app}]}}
- apiVersion: v1
  kind: Service
  metadata: {name: gold, namespace: shop}
  spec: {selector: {tier: gold}}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: team, namespace: shop}
  spec: {selector: {matchLabels: {team: oil}}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: team, namespace: shop}
  spec: {podSelector: {matchExpressions: [{key: team, operator: Exists}]}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: tiered, namespace: shop}
  spec: {podSelector: {matchExpressions: [{key: tier, operator: Exists}]}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: elsewhere, namespace: other}
  spec: {podSelector: {matchLabels: {team: oil}}}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web, tier: silver}}, spec: {containers: [{name: app}]}}
  results:
  - severity: warning
    resource: Service/gold
    code: service-loses-pods
    mentions: [tier, Deployment shop/web]
  - severity: warning
    resource: PodDisruptionBudget/team
    code: selector-loses-pods
    mentions: [team]
  - severity: warning
    resource: NetworkPolicy/team
    code: selector-loses-pods
    mentions: [team]
