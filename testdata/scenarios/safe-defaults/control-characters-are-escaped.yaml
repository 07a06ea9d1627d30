about: Control and bidirectional characters in a policy's message are escaped in every report format.
files:
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: owned
    spec:
      matchConstraints:
        resourceRules:
          - apiGroups: [""]
            apiVersions: [v1]
            operations: [CREATE]
            resources: [configmaps]
      validations:
        - expression: >-
            has(object.metadata.labels)
          message: "ask the platform team \u202e\u009b"
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: owned
    spec:
      policyName: owned
      validationActions: [Warn]
  settings.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      mode: live
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: settings.yaml, mentions: [ask the platform team]}
  stdout: {lacks: ["\u202e", "\u009b"]}
then:
  - run: [check, --format, text]
    expect:
      exit: 0
      stdout: {has: [ask the platform team], lacks: ["\u202e", "\u009b"]}
  - run: [check, --format, github]
    expect:
      exit: 0
      stdout: {has: [ask the platform team], lacks: ["\u202e", "\u009b"]}
  - run: [check, --format, gitlab]
    expect:
      exit: 0
      stdout: {has: [ask the platform team], lacks: ["\u202e", "\u009b"]}
  - run: [check, --format, sarif]
    expect:
      exit: 0
      stdout: {has: [ask the platform team], lacks: ["\u202e", "\u009b"]}
