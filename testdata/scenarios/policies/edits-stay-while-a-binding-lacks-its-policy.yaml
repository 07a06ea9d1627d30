about: A mutating binding whose policy is gone keeps its recorded edits, which go once the binding goes too.
files:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata:
      name: team
    spec:
      reinvocationPolicy: Never
      matchConstraints:
        resourceRules:
          - apiGroups: [""]
            apiVersions: [v1]
            operations: [CREATE]
            resources: [configmaps]
      mutations:
        - patchType: ApplyConfiguration
          applyConfiguration:
            expression: >-
              Object{metadata: Object.metadata{labels: {'team': 'orchard'}}}
  binding.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata:
      name: team
    spec:
      policyName: team
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      mode: live
run: [render]
expect:
  exit: 0
  files:
    settings.yaml: {has: ['team: orchard']}
then:
  - files:
      policy.yaml: null
    run: [render]
    expect:
      exit: 0
      more: true
  - files:
      binding.yaml: null
    run: [render]
    expect:
      exit: 0
      files:
        settings.yaml: {lacks: [orchard]}
