about: Another version's fields, and metadata rules that only the cluster can decide, are reported instead of being passed over.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: SetTenantMetadata
  metadata:
    name: config
  spec:
    tenant: oil
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: oil
    annotations:
      config.kubernetes.io/local-config: 'true'
  spec:
    owners:
    - kind: Group
      name: oil-admins
    servicesMetadata:
      additionalLabels:
        old: v1alpha1
    serviceOptions:
      additionalMetadata:
        additionalLabels:
          old: key
        labels:
          team: oil
    rules:
    - namespaceSelector:
        matchLabels:
          env: prod
      enforce:
        metadata:
        - kinds:
          - Service
          labels:
            tier:
              managed: gold
    - audience:
      - kind: Group
        name: oil-admins
      enforce:
        metadata:
        - kinds:
          - Service
          labels:
            audited:
              managed: 'yes'
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
  spec:
    ports:
    - port: 80
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels:
        team: oil
    spec:
      ports:
      - port: 80
  results:
  - severity: warning
    resource: Tenant/oil
    code: misplaced-field
    mentions:
    - servicesMetadata
  - severity: warning
    resource: Tenant/oil
    code: misplaced-field
    mentions:
    - additionalLabels
  - severity: warning
    resource: Tenant/oil
    code: rules-not-applied
    mentions:
    - rules
