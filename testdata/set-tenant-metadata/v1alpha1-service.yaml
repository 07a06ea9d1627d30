about: A Service with no labels or annotations gets both from a v1alpha1 Tenant.
items:
- apiVersion: capsule.clastix.io/v1alpha1
  kind: Tenant
  metadata:
    name: oil
  spec:
    owner:
      kind: Group
      name: oil-admins
    servicesMetadata:
      additionalLabels:
        example.com/cost-center: '0417'
        team: oil
      additionalAnnotations:
        example.com/on-call: '#oil-oncall'
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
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
        example.com/cost-center: '0417'
        team: oil
      annotations:
        example.com/on-call: '#oil-oncall'
    spec:
      ports:
      - port: 80
  results:
  - severity: info
    resource: Service/web
    mentions:
    - oil
