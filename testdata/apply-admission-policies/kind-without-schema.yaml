about: A kind with no CRD has the usual plural, and its maps merge.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: size}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{finalizers: ['example.com/b']}, spec: Object.spec{disk: Object.spec.disk{size: 3}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: size}
  spec: {policyName: size}
- apiVersion: example.com/v1
  kind: Widget
  metadata: {name: one, namespace: shop, finalizers: [example.com/a]}
  spec: {disk: {type: ssd}, tags: []}
expect:
  exit: 0
  changed:
  - apiVersion: example.com/v1
    kind: Widget
    metadata: {name: one, namespace: shop, finalizers: [example.com/a, example.com/b]}
    spec: {disk: {type: ssd, size: 3}}
