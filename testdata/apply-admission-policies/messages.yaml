about: A messageExpression that fails, is blank or has two lines gives way to message, and that to the expression.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: wording}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
    validations:
    - expression: has(object.data.a)
      message: plain a
      messageExpression: |-
        ' computed ' + object.metadata.name + ' '
    - expression: has(object.data.b)
      message: plain b
      messageExpression: |-
        'x' + object.data.b
    - expression: has(object.data.c)
      message: plain c
      messageExpression: |-
        '  '
    - expression: has(object.data.d)
      message: plain d
      messageExpression: |-
        'one\ntwo'
    - expression: has(object.data.e)
      messageExpression: |-
        ''
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: wording}
  spec: {policyName: wording, validationActions: [Warn]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
  data: {z: '1'}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ConfigMap/settings
    code: failed-validation
    mentions: [wording, computed settings]
  - severity: warning
    resource: ConfigMap/settings
    code: failed-validation
    mentions: [wording, 'failed expression: has(object.data.e)']
  - severity: warning
    resource: ConfigMap/settings
    code: failed-validation
    mentions: [wording, plain b]
  - severity: warning
    resource: ConfigMap/settings
    code: failed-validation
    mentions: [wording, plain c]
  - severity: warning
    resource: ConfigMap/settings
    code: failed-validation
    mentions: [wording, plain d]
