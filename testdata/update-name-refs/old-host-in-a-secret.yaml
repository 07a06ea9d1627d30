about: A Secret that holds a renamed Service's host is reported by its key.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kind: Service, from: db, to: orders}}
items:
- {apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop}}
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: shop}
  data: {url: cG9zdGdyZXM6Ly9kYjo1NDMy}
  stringData: {host: db, user: db}
expect:
  changed:
  - {at: 0, apiVersion: v1, kind: Service, metadata: {name: orders, namespace: shop}}
  results:
  - {severity: info, code: possible-reference, field: data.url}
  - {severity: info, code: possible-reference, field: stringData.host}
