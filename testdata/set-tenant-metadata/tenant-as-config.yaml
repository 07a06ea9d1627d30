about: A Tenant given as the config is the default tenant and hides its resource of the same name; an unlabelled Namespace is pointed out.
functionConfig:
  apiVersion: capsule.clastix.io/v1beta2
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
          team: old
          legacy: v1
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-dev
- apiVersion: v1
  kind: Service
  metadata:
    name: loose
  spec:
    ports:
    - port: 80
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
    name: web
    namespace: oil-dev
  spec:
    ports:
    - port: 80
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: loose
      labels:
        team: oil
    spec:
      ports:
      - port: 80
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
    resource: Namespace/oil-dev
    code: unowned-namespace
    mentions:
    - capsule.clastix.io/tenant
    - oil
