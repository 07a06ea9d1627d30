about: No patch copies a Secret's value out of its data, or out of the copy that a tool keeps in an annotation.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: by-expression}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{annotations: {'copy': object.data.token}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: by-expression}
  spec: {policyName: by-expression}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: by-patch}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'copy', from: '/data/token', path: '/metadata/annotations/copy'}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: by-patch}
  spec: {policyName: by-patch}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: from-a-copy}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{annotations: {'copy': object.metadata.annotations['kapp.k14s.io/original']}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: from-a-copy}
  spec: {policyName: from-a-copy}
- apiVersion: v1
  kind: Secret
  metadata:
    name: agent
    namespace: shop
    annotations: {kapp.k14s.io/original: '{"stringData":{"token":"plum"}}'}
  stringData: {token: plum}
expect:
  exit: 0
  results:
  - {severity: warning, resource: MutatingAdmissionPolicy/by-expression, code: needs-cluster, mentions: [Secret's data]}
  - {severity: warning, resource: MutatingAdmissionPolicy/by-patch, code: needs-cluster, mentions: [Secret's data]}
  - {severity: warning, resource: MutatingAdmissionPolicy/from-a-copy, code: needs-cluster, mentions: [Secret's data]}
