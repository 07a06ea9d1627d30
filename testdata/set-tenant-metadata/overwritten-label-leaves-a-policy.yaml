about: A NetworkPolicy or a PodDisruptionBudget that selects on a label of the user's is warned when a tenant overwrites that.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    podOptions: {additionalMetadata: {labels: {tier: silver}}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: Pod
  metadata: {name: db, namespace: shop, labels: {tier: data}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: data, namespace: shop}
  spec: {podSelector: {matchLabels: {tier: data}}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: tiered, namespace: shop}
  spec: {podSelector: {matchExpressions: [{key: tier, operator: Exists}]}}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: data, namespace: shop}
  spec: {selector: {matchLabels: {tier: data}}}
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: db, namespace: shop, labels: {tier: silver}}
  results:
  - severity: warning
    resource: PodDisruptionBudget/data
    code: selector-loses-pods
    mentions: [overwrites, tier, Pod shop/db]
  - severity: warning
    resource: NetworkPolicy/data
    code: selector-loses-pods
    mentions: [overwrites, tier, Pod shop/db]
