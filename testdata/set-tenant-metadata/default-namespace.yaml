about: The option defaultNamespace finds the Namespace of a resource that states none, and is not written.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  data: {defaultNamespace: oil-prod, tenant: gas}
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: gas}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: gas}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: v1
  kind: Service
  metadata: {name: web}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      labels: {team: oil}
then:
- functionConfig:
    apiVersion: v1
    kind: ConfigMap
    data: {tenant: gas}
