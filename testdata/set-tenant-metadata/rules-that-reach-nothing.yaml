about: A rule that cannot be decided is no warning if it reaches no resource, or sets no key.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    rules:
    - audience: [{kind: Group, name: oil-admins}]
      enforce:
        action: allow
        metadata:
        - {kinds: [Secret], labels: {tier: {default: gold}}}
        - {kinds: [ConfigMap], labels: {tier: {required: true}}}
    - enforce: {workloads: {registries: [{exp: example.com/.*}]}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
expect:
  exit: 0
