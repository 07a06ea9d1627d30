about: A v1alpha1 Tenant has its own names for the fields, and those of later versions are pointed out.
items:
- apiVersion: capsule.clastix.io/v1alpha1
  kind: Tenant
  metadata: {name: oil}
  spec:
    namespacesMetadata:
      additionalLabels: {tier: gold, kubernetes.io/metadata.name: x}
      labels: {a: b}
    ingressClasses:
      allowed: [public]
      allowedRegex: ''
    nodeSelector: {a: '1', a.b: '2'}
    podOptions:
      additionalMetadata:
        labels: {team: oil}
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
    namespaceOptions:
      additionalMetadataList:
      - labels: {team: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: oil-prod}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-prod
      labels: {capsule.clastix.io/tenant: oil, tier: gold}
      annotations: {capsule.clastix.io/ingress-classes: public, scheduler.alpha.kubernetes.io/node-selector: 'a.b=2,a=1'}
  results:
  - severity: warning
    resource: Tenant/oil
    code: misplaced-field
    mentions: [spec.namespacesMetadata.labels, additionalLabels]
  - severity: warning
    resource: Tenant/oil
    code: misplaced-field
    mentions: [spec.podOptions.additionalMetadata, v1beta2]
  - severity: warning
    resource: Tenant/oil
    code: misplaced-field
    mentions: [spec.serviceOptions.additionalMetadata, spec.servicesMetadata]
  - severity: warning
    resource: Tenant/oil
    code: misplaced-field
    mentions: [additionalMetadataList, v1beta2]
