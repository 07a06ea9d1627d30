about: Two subpackages that repeat the same stubs are no conflict.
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
    serviceOptions:
      additionalMetadata:
        labels:
          team: oil
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
    annotations:
      config.kubernetes.io/local-config: 'true'
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
  spec:
    ports:
    - port: 80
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
    serviceOptions:
      additionalMetadata:
        labels:
          team: oil
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
      env: prod
    annotations:
      config.kubernetes.io/local-config: 'true'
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
        team: oil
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
    spec:
      ports:
      - port: 80
