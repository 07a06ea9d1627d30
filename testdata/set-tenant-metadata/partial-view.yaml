about: Under kpt selectors, keys stay if their Namespace or Tenant is hidden, and follow those that are seen.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: gas-prod
    labels: {capsule.clastix.io/tenant: gas}
- apiVersion: v1
  kind: Namespace
  metadata: {name: left}
- apiVersion: v1
  kind: Service
  metadata:
    name: seen
    namespace: oil-prod
    labels: {team: gas}
    annotations: {internal.config.k8s.io/kpt-resource-id: '0', preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"gas","labels":{"team":"gas"}}'}
- apiVersion: v1
  kind: Service
  metadata:
    name: no-tenant
    namespace: gas-prod
    labels: {team: gas}
    annotations: {internal.config.k8s.io/kpt-resource-id: '0', preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"gas","labels":{"team":"gas"}}'}
- apiVersion: v1
  kind: Service
  metadata:
    name: no-namespace
    namespace: oil-dev
    labels: {team: oil}
    annotations: {internal.config.k8s.io/kpt-resource-id: '0', preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'}
- apiVersion: v1
  kind: Service
  metadata:
    name: left-oil
    namespace: left
    labels: {team: oil}
    annotations: {internal.config.k8s.io/kpt-resource-id: '0', preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'}
- apiVersion: v1
  kind: Service
  metadata:
    name: left-gas
    namespace: left
    labels: {team: gas}
    annotations: {internal.config.k8s.io/kpt-resource-id: '0', preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"gas","labels":{"team":"gas"}}'}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: seen
      namespace: oil-prod
      labels: {team: oil}
      annotations: {internal.config.k8s.io/kpt-resource-id: '0'}
  - apiVersion: v1
    kind: Service
    metadata:
      name: left-oil
      namespace: left
      annotations: {internal.config.k8s.io/kpt-resource-id: '0'}
  results:
  - severity: warning
    resource: Namespace/gas-prod
    code: hidden-tenant
    mentions: [gas]
  - severity: warning
    resource: Service/no-namespace
    code: missing-namespace
    mentions: [oil-dev]
