about: Where the binding is gone, its edits are taken back.
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
    annotations:
      preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["plain"],"edits":[{"at":["metadata","labels","tier"],"was":"gold","parents":1}]}'
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop, labels: {tier: gold}}
