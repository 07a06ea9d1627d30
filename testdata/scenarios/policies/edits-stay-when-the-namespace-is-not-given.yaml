about: Edits that were made for a given namespace stay in a later render that is given none.
files:
  policy.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop, labels: {stage: live}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: live}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      reinvocationPolicy: Never
      mutations:
      - patchType: ApplyConfiguration
        applyConfiguration:
          expression: |-
            Object{metadata: Object.metadata{labels: {'stage': 'live'}}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: live}
    spec: {policyName: live, matchResources: {namespaceSelector: {matchLabels: {stage: live}}}}
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
run: [render, -n, shop]
expect:
  exit: 0
  files:
    settings.yaml: {has: ['stage: live']}
then:
  - run: [render]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unstated-namespace, file: settings.yaml}
