about: Each key or value that Kubernetes would refuse is reported once, under the name that the Tenant gives it.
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
          owner: oil@example.com
          example.com/a~b: x
          Example.com/team: oil
          tier: gold
        annotations:
          Example.com/Team: any text, @ too
          config.kubernetes.io/path: oil.yaml
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: gas
  spec:
    owners:
    - kind: Group
      name: gas-admins
    namespaceOptions:
      additionalMetadataList:
      - annotations:
          example.com/contact: '{{ tenant.owner }}'
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: v1
  kind: Namespace
  metadata:
    name: gas-prod
    labels:
      capsule.clastix.io/tenant: gas
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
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
  exit: 1
  results:
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions:
    - owner
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions:
    - example.com/a~b
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions:
    - Example.com/team
  - severity: error
    resource: Tenant/oil
    code: invalid-metadata
    mentions:
    - config.kubernetes.io/path
  - severity: error
    resource: Tenant/gas
    code: invalid-template
    mentions:
    - example.com/contact
