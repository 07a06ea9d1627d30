about: Kubernetes 1.34 refuses a new policy that sorts a list, and the default version takes it.
origin: ran kube-apiserver 1.34 for the first step
files:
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
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: known-keys
    spec:
      matchConstraints:
        resourceRules:
          - apiGroups: [""]
            apiVersions: [v1]
            operations: [CREATE]
            resources: [configmaps]
      validations:
        - expression: >-
            object.data.map(k, string(k)).sort() == ['mode']
          message: only the mode may be set
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: known-keys
    spec:
      policyName: known-keys
      validationActions: [Deny]
run: [check, --kubernetes-version, '1.34']
expect:
  exit: 1
  findings:
    - {severity: error, file: policy.yaml, mentions: [sort]}
then:
  - run: [check]
    expect:
      exit: 0
