about: The tenant's value wins, absent keys join an existing map, and empty values and braces are written as they are.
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
          team: oil
          audited: 'true'
          example.com/scraped: ''
        annotations:
          example.com/alert-title: '{{ namespace }} is down'
          example.com/note: ''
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
      app: web
      team: gas
      audited: true
    annotations:
      example.com/owner: web
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: oil-prod
    labels:
      team: oil
      audited: 'true'
      example.com/scraped: ''
    annotations:
      example.com/alert-title: '{{ namespace }} is down'
      example.com/note: ''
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
        app: web
        team: oil
        audited: 'true'
        example.com/scraped: ''
      annotations:
        example.com/owner: web
        example.com/alert-title: '{{ namespace }} is down'
        example.com/note: ''
    spec:
      ports:
      - port: 80
