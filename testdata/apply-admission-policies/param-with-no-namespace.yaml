about: A param that states no namespace may go where the binding looks, so it is not reported as missing.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: capped}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    paramKind: {apiVersion: v1, kind: ConfigMap}
    validations:
    - expression: |-
        params.data.cap == "3"
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: capped}
  spec: {policyName: capped, validationActions: [Deny], paramRef: {name: caps, namespace: shop, parameterNotFoundAction: Deny}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: caps}
  data: {cap: '3'}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
expect:
  exit: 0
  results:
  - {severity: warning, resource: ValidatingAdmissionPolicy/capped, code: needs-cluster, mentions: [defaultNamespace]}
