about: Where kpt's selectors hide the binding, its edits stay.
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
    annotations:
      internal.config.k8s.io/kpt-resource-id: '0'
      preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["plain"],"edits":[{"at":["metadata","labels","tier"],"was":"gold","parents":1}]}'
expect:
  exit: 0
