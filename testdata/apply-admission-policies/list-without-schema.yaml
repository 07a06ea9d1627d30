about: With no CRD, a list counts as atomic.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: hosts}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{hosts: ['a']}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: hosts}
  spec: {policyName: hosts}
- apiVersion: example.com/v1
  kind: Widget
  metadata: {name: one, namespace: shop}
expect:
  exit: 1
  results:
  - {severity: error, resource: Widget/one, code: failed-policy, mentions: [spec.hosts, CRD]}
