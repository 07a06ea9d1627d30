about: A policy sees a Secret's stringData as data, and a label is written beside it.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: kind}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'token': string(object.data.token == 'c2VjcmV0' && object.type == 'Opaque' && !has(object.stringData))}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: kind}
  spec: {policyName: kind}
- apiVersion: v1
  kind: Secret
  metadata: {name: db, namespace: shop}
  stringData: {token: secret}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Secret
    metadata: {name: db, namespace: shop, labels: {token: 'true'}}
    stringData: {token: secret}
