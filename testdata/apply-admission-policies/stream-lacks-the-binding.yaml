about: A plain stream may only lack the binding, so its edits stay, with a warning.
stream: true
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop, labels: {owner: retail}, annotations: {preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["owner"],"edits":[{"at":["metadata","labels","owner"],"wrote":"c34648fd24cc","parents":1}]}'}}
expect:
  exit: 0
  results:
  - {severity: warning, code: unseen-cause, mentions: [owner]}
