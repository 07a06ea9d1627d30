about: A policy that refuses every update is reported for a changed resource, and not for one that the change leaves alone.
needs: [git]
committed:
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: frozen}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [configmaps]}]
      validations: [{expression: "false"}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: frozen}
    spec: {policyName: frozen, validationActions: [Deny]}
  prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: prices}
    data: {apple: cheap}
  hours.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: hours}
    data: {monday: early}
files:
  prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: prices}
    data: {apple: dear}
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, code: failed-validation, file: prices.yaml}
