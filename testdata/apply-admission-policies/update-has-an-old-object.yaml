about: A resource that the cluster has is an UPDATE with an `oldObject`. A new one, or a hook, is a CREATE.
base:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: prices, namespace: shop, labels: {owner: orchard}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: hook, namespace: shop, labels: {owner: orchard}, annotations: {argocd.argoproj.io/hook: 'PreSync'}}
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: keep}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [UPDATE], resources: [configmaps]}
    validations:
    - expression: |-
        object.metadata.labels.owner == oldObject.metadata.labels.owner
      messageExpression: |-
        request.operation + ' from ' + oldObject.metadata.labels.owner
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: keep}
  spec: {policyName: keep, validationActions: [Deny], matchResources: {objectSelector: {matchLabels: {owner: orchard}}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: new}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    validations:
    - expression: |-
        oldObject != null
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: new}
  spec: {policyName: new, validationActions: [Warn]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: prices, namespace: shop, labels: {owner: sales}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: offers, namespace: shop, labels: {owner: sales}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: hook, namespace: shop, labels: {owner: sales}, annotations: {argocd.argoproj.io/hook: 'PreSync'}}
expect:
  exit: 1
  results:
  - {severity: error, resource: ConfigMap/prices, code: failed-validation, mentions: [UPDATE from orchard]}
  - {severity: warning, resource: ConfigMap/offers, code: failed-validation}
  - {severity: warning, resource: ConfigMap/hook, code: failed-validation}
