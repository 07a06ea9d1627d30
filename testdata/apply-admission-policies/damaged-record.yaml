about: A record that cannot be read is an error.
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
    annotations: {preadmit.dev/apply-admission-policies: '{"v":1,"bindings":[],"edits":[{"at":7}]}'}
expect:
  exit: 1
  results: [{severity: error, resource: Service/web, code: unreadable-record}]
