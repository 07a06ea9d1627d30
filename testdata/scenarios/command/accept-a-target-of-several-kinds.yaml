about: A target that may be of several kinds is accepted as any of them.
files:
  binding.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: a}
    roleRef: {name: reader}
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {accept: [{code: missing-target, target: Role/reader}]}
run: [check]
expect:
  exit: 1
  exactly: true
  findings:
    - {severity: error, code: missing-field, file: binding.yaml, line: 4, column: 1}
    - {severity: info, code: missing-target, file: binding.yaml, line: 4, column: 11}
then:
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {accept: [{code: missing-target, target: ClusterRole/reader}]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-field, file: binding.yaml, line: 4, column: 1}
        - {severity: info, code: missing-target, file: binding.yaml, line: 4, column: 11}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {accept: [{code: missing-target, target: Secret/reader}]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-field, file: binding.yaml, line: 4, column: 1}
        - {severity: warning, code: missing-target, file: binding.yaml, line: 4, column: 11}
        - {severity: info, code: unused-accept-rule, file: preadmit.yaml, line: 3}
