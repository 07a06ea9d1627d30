about: An expression that has used up its limit of work is not tried on every other resource too.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: costly}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
    variables:
    - {name: thousand, expression: "lists.range(1000).map(i, 'a').join()"}
    - {name: million, expression: "variables.thousand.replace('a', variables.thousand)"}
    validations:
    - expression: variables.thousand.replace('a', variables.million) != ''
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: costly}
  spec: {policyName: costly, validationActions: [Deny]}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: first, namespace: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: second, namespace: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: third, namespace: shop}}
expect:
  exit: 1
  results:
  - {severity: error, resource: ConfigMap/first, code: failed-policy, mentions: [units of work]}
  - {severity: warning, resource: ValidatingAdmissionPolicy/costly, code: needs-cluster, mentions: [2 resources]}
