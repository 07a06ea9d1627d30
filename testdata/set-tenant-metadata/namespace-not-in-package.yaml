about: With no default tenant, each unknown namespace gets one warning, and the rest is still rendered.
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
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: v1
  kind: Namespace
  metadata:
    name: default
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
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: oil-dev
  data:
    MODE: live
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: oil-dev
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: cache
    namespace: oil-dev
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Service
  metadata:
    name: loose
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
    resource: Service/api
    code: missing-namespace
    mentions:
    - oil-dev
    - tenant
  - severity: warning
    resource: Service/loose
    code: missing-namespace
    mentions:
    - tenant
