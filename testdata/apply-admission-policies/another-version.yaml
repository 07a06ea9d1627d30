about: Whether a rule for another version of a kind applies is left to the cluster, and so is a uid.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: old}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: [autoscaling]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [horizontalpodautoscalers]
    validations:
    - expression: '!has(object.spec.targetCPUUtilizationPercentage)'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: old}
  spec: {policyName: old, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: uid}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    validations:
    - expression: object.metadata.uid != ''
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: uid}
  spec: {policyName: uid, validationActions: [Warn]}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ValidatingAdmissionPolicy/old
    code: needs-cluster
    mentions: [another version, v2]
  - severity: warning
    resource: ValidatingAdmissionPolicy/uid
    code: needs-cluster
    mentions: [metadata.uid]
