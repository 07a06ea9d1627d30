about: An owner reference stands for the label, which outranks it and is not written. One that names no Tenant is only a warning.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {tenant: oil}}
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions: {additionalMetadata: {labels: {team: oil}}}
    namespaceOptions:
      additionalMetadataList:
      - namespaceSelector: {matchLabels: {capsule.clastix.io/tenant: oil}}
        labels: {owner: '{{ tenant.name }}'}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    ownerReferences: [{apiVersion: minio.min.io/v2, kind: Tenant, name: store}, {apiVersion: capsule.clastix.io/v1beta1, kind: Tenant, name: oil}]
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {capsule.clastix.io/tenant: oil}
    annotations: {config.kubernetes.io/local-config: 'true'}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: labelled
    labels: {capsule.clastix.io/tenant: oil}
    ownerReferences: [{apiVersion: minio.min.io/v2, kind: Tenant, name: store}, {apiVersion: capsule.clastix.io/v1beta1, kind: Tenant, name: gas}]
- apiVersion: v1
  kind: Namespace
  metadata:
    name: exported
    ownerReferences: [{apiVersion: minio.min.io/v2, kind: Tenant, name: store}, {apiVersion: capsule.clastix.io/v1beta1, kind: Tenant, name: gas}]
- apiVersion: v1
  kind: Service
  metadata: {name: shop, namespace: shop}
- apiVersion: v1
  kind: Service
  metadata: {name: labelled, namespace: labelled}
- apiVersion: v1
  kind: Service
  metadata:
    name: exported
    namespace: exported
    labels: {team: oil}
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    at: 1
    kind: Namespace
    metadata:
      name: shop
      labels: {owner: oil}
      ownerReferences: [{apiVersion: minio.min.io/v2, kind: Tenant, name: store}, {apiVersion: capsule.clastix.io/v1beta1, kind: Tenant, name: oil}]
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: labelled
      labels: {capsule.clastix.io/tenant: oil, owner: oil}
      ownerReferences: [{apiVersion: minio.min.io/v2, kind: Tenant, name: store}, {apiVersion: capsule.clastix.io/v1beta1, kind: Tenant, name: gas}]
  - apiVersion: v1
    kind: Service
    metadata: {name: shop, namespace: shop, labels: {team: oil}}
  - apiVersion: v1
    kind: Service
    metadata: {name: labelled, namespace: labelled, labels: {team: oil}}
  - apiVersion: v1
    kind: Service
    metadata: {name: exported, namespace: exported}
  results:
  - severity: warning
    resource: Namespace/exported
    field: metadata.ownerReferences[1].name
    code: missing-tenant
    mentions: [gas]
