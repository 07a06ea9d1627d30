about: A later rule wins where its selector fits. Managed beats the older block, which beats a default. Keys go with their rule.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: old, zone: old}
    rules:
    - enforce:
        metadata:
        - kinds: [Service]
          labels:
            team: {managed: oil}
            zone: {default: a}
            tier: {default: bronze}
    - namespaceSelector:
        matchLabels: {env: prod}
      enforce:
        metadata:
        - kinds: [Service, Namespace]
          labels:
            tier: {default: gold}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil, env: prod}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-test
    labels: {capsule.clastix.io/tenant: oil, env: test}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: oil-prod}
- apiVersion: v1
  kind: Service
  metadata: {name: preview, namespace: oil-test}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-prod
      labels: {capsule.clastix.io/tenant: oil, env: prod, tier: gold}
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels: {team: oil, zone: old, tier: gold}
  - apiVersion: v1
    kind: Service
    metadata:
      name: preview
      namespace: oil-test
      labels: {team: oil, zone: old, tier: bronze}
then:
- patch:
  - resource: Tenant/oil
    merge:
      spec: {rules: null}
