about: A Tenant or a Namespace that only its group keeps from being found is named.
items:
- apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: oil}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
- apiVersion: servicebus.azure.com/v1
  kind: Namespace
  metadata: {name: bus}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: bus}
expect:
  exit: 1
  results:
  - severity: error
    resource: Namespace/shop
    code: missing-tenant
    mentions: [minio.min.io/v2]
  - severity: warning
    resource: Service/web
    code: missing-namespace
    mentions: [servicebus.azure.com/v1]
