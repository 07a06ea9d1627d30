about: A refusal by another policy is new, and a diff notes it above the package.
needs: [git]
committed:
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: rule-1}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: ["*"], resources: [configmaps]}]
      validations: [{expression: "false"}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: rule-1}
    spec: {policyName: rule-1, validationActions: [Deny]}
  map.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: prices}
    data: {apple: cheap}
files:
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: rule-2}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: ["*"], resources: [configmaps]}]
      validations: [{expression: "false"}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: rule-2}
    spec: {policyName: rule-2, validationActions: [Deny]}
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, code: failed-validation, mentions: [rule-2]}
then:
  - run: [diff, --format, text]
    expect:
      exit: 0
      stdout: {starts: "Cluster .\nerror: map.yaml:", has: [failed-validation]}
