about: Each field of a Tenant that is read is checked, and its targets then get no results.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    nodeSelector: {gpu: true}
    storageClasses: {allowed: ssd, allowedRegex: 3}
    containerRegistries:
      allowed: [null]
    podOptions: x
    rules: {a: b}
    serviceOptions:
      additionalMetadata:
        labels: {empty: null, bad key: x}
      forbiddenLabels:
        denied: [app]
        deniedRegex: (a
    namespaceOptions:
      managedMetadataOnly: 'true'
      additionalMetadataList:
      - x
      - namespaceSelector:
          matchExpressions:
          - {key: env, operator: Is}
        labels: {'{{ a }}': '}}'}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels: {app: web}
expect:
  exit: 1
  results:
  - severity: error
    resource: Tenant/oil
    field: spec.nodeSelector.gpu
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    field: spec.storageClasses.allowed
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    field: spec.storageClasses.allowedRegex
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    field: spec.containerRegistries.allowed[0]
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    field: spec.podOptions
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    field: spec.rules
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    field: spec.serviceOptions.additionalMetadata.labels.empty
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    field: spec.namespaceOptions.managedMetadataOnly
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    field: spec.namespaceOptions.additionalMetadataList[0]
    code: invalid-field
    mentions: []
  - severity: error
    resource: Tenant/oil
    code: invalid-regex
    mentions: [deniedRegex]
  - severity: error
    resource: Tenant/oil
    code: invalid-selector
    mentions: [namespaceSelector]
  - severity: error
    resource: Tenant/oil
    code: invalid-template
    mentions: ['{{ a }}']
