about: A param is judged as the cluster would mutate it, but is never changed.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: owner}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    reinvocationPolicy: Never
    paramKind: {apiVersion: v1, kind: ConfigMap}
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'owner': params.data.owner}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: owner}
  spec: {policyName: owner, paramRef: {name: team, parameterNotFoundAction: Deny}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: owned}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    validations:
    - expression: |-
        'owner' in object.metadata.labels
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: owned}
  spec: {policyName: owned, validationActions: [Deny]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: team, namespace: shop}
  data: {owner: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop, labels: {owner: shop}}
  results:
  - {severity: info, resource: ConfigMap/team, code: unwritten-change, mentions: [param]}
