about: A dropped key goes, an overwritten value comes back, and a key that was already right stays.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: oil
  spec:
    owners:
    - kind: Group
      name: oil-admins
    serviceOptions:
      additionalMetadata:
        labels:
          example.com/cost-center: '0417'
          team: oil
          tier: gold
        annotations:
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
    labels:
      team: shop
      tier: gold
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: api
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
        tier: gold
      annotations:
        example.com/on-call: '#oil-oncall'
    spec:
      ports:
      - port: 80
  - apiVersion: v1
    kind: Service
    metadata:
      name: api
      namespace: oil-prod
      labels:
        example.com/cost-center: '0417'
        team: oil
        tier: gold
      annotations:
        example.com/on-call: '#oil-oncall'
    spec:
      ports:
      - port: 80
then:
- patch:
  - resource: Tenant/oil
    merge:
      spec:
        serviceOptions:
          additionalMetadata:
            labels:
              example.com/cost-center: null
              team: crude
- patch:
  - resource: Service/api
    merge:
      metadata:
        labels:
          team: payments
- patch:
  - resource: Tenant/oil
    merge:
      spec:
        serviceOptions: null
