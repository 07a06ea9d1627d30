about: A change to a Secret's data, or to a name, is left to the cluster. What else changes is written.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: rotate}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{data: {'token': 'bmV3'}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: rotate}
  spec: {policyName: rotate}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: owner}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'owner': 'shop'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: owner}
  spec: {policyName: owner}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: rename}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'replace', path: '/metadata/name', value: 'other'}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: rename}
  spec: {policyName: rename}
- apiVersion: v1
  kind: Secret
  metadata: {name: db, namespace: shop}
  stringData: {token: old}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Secret
    metadata: {name: db, namespace: shop, labels: {owner: shop}}
    stringData: {token: old}
  results:
  - severity: warning
    resource: Secret/db
    code: unwritten-change
    mentions: [rotate, Secret's data]
  - severity: warning
    resource: ConfigMap/settings
    code: unwritten-change
    mentions: [rename, name]
