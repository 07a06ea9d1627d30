about: A stub that leaves a Secret's data out fails no policy.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: has-token}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    paramKind: {apiVersion: v1, kind: Secret}
    validations:
    - expression: |-
        has(params.data.token)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: has-token}
  spec: {policyName: has-token, validationActions: [Deny], paramRef: {name: agent, namespace: shop, parameterNotFoundAction: Deny}}
- apiVersion: v1
  kind: Secret
  metadata: {name: agent, namespace: shop, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
expect:
  exit: 0
  results:
  - {severity: warning, resource: ValidatingAdmissionPolicy/has-token, code: needs-cluster, mentions: [shop/agent]}
