about: A configured path with an empty key is refused.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    nameReference: [{kind: Secret, fieldSpecs: [{path: spec//key}]}]
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
expect:
  exit: 1
  results:
  - {severity: error, code: invalid-option, mentions: ['fieldSpecs[0].path', empty key]}
