about: Edits whose binding is not among the named files stay, with a warning. A render of the folder takes them back.
files:
  settings.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop, labels: {owner: retail}, annotations: {preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["owner"],"edits":[{"at":["metadata","labels","owner"],"wrote":"c34648fd24cc","parents":1}]}'}}
run: [render, settings.yaml]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unseen-cause, file: settings.yaml, mentions: [owner]}
then:
  - run: [render]
    expect:
      exit: 0
      files:
        settings.yaml: {lacks: [retail, preadmit.dev]}
