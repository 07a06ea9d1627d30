about: Under kpt selectors, the default tenant updates its own keys, but does not take over another tenant's.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  data: {tenant: oil}
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: v1
  kind: Service
  metadata:
    name: ours
    namespace: oil-prod
    labels: {team: oil, tier: gold}
    annotations: {internal.config.k8s.io/kpt-resource-id: '0', preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil","tier":"gold"}}'}
- apiVersion: v1
  kind: Service
  metadata:
    name: theirs
    namespace: gas-prod
    labels: {team: gas}
    annotations: {internal.config.k8s.io/kpt-resource-id: '0', preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"gas","labels":{"team":"gas"}}'}
- apiVersion: v1
  kind: Service
  metadata:
    name: new
    namespace: oil-prod
    annotations: {internal.config.k8s.io/kpt-resource-id: '0'}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: ours
      namespace: oil-prod
      labels: {team: oil}
      annotations: {internal.config.k8s.io/kpt-resource-id: '0'}
  - apiVersion: v1
    kind: Service
    metadata:
      name: new
      namespace: oil-prod
      labels: {team: oil}
      annotations: {internal.config.k8s.io/kpt-resource-id: '0'}
