about: The edits of a binding whose policy is missing stay, beside those of another. They go with the binding.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: owner}
  spec: {policyName: owner}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: tier}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'tier': 'gold'}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: tier}
  spec: {policyName: tier}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop, labels: {owner: retail}, annotations: {preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["owner"],"edits":[{"at":["metadata","labels","owner"],"wrote":"c34648fd24cc","parents":1}]}'}}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop, labels: {owner: retail, tier: gold}}
  results:
  - {severity: info, resource: ConfigMap/settings, code: unseen-cause, mentions: [policyName]}
then:
- remove: [MutatingAdmissionPolicyBinding/owner]
