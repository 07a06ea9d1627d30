about: A run whose second mutation is unknown makes neither, and a refusal says that it might have helped.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: sign}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'signed': 'yes'}}}
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'by': request.userInfo.username}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: sign}
  spec: {policyName: sign}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: signed}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    validations:
    - expression: has(object.metadata.labels)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: signed}
  spec: {policyName: signed, validationActions: [Warn]}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
expect:
  exit: 0
  results:
  - severity: warning
    resource: MutatingAdmissionPolicy/sign
    code: needs-cluster
    mentions: [username]
  - severity: warning
    resource: Service/web
    code: failed-validation
    mentions: [unless the policy "sign"]
