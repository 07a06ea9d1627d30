about: Webhooks, policies and bindings have fields that the server demands.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: name}
  webhooks:
  - sideEffects: None
    admissionReviewVersions: [v1]
    name: guard
    clientConfig: {url: "https://guard.example.com"}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: url}
  webhooks:
  - sideEffects: None
    admissionReviewVersions: [v1]
    name: a.example.com
    clientConfig: {url: "http://guard.example.com"}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: star}
  webhooks:
  - sideEffects: None
    admissionReviewVersions: [v1]
    name: a.example.com
    clientConfig: {url: "https://guard.example.com"}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: ["*", CREATE], resources: [pods]}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: unmatched}
  spec: {validations: [{expression: "true"}]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: actions}
  spec: {policyName: a, validationActions: [Deny, Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: param}
  spec: {policyName: a, validationActions: [Deny], paramRef: {name: a}}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: metrics}
  spec: {group: example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 10}
expect:
  exit: 1
  results:
  - {severity: error, resource: ValidatingWebhookConfiguration/name, code: invalid-value, field: "webhooks[0].name"}
  - {severity: error, resource: ValidatingWebhookConfiguration/url, code: invalid-value, field: "webhooks[0].clientConfig.url"}
  - {severity: error, resource: ValidatingWebhookConfiguration/star, code: invalid-value, field: "webhooks[0].rules[0].operations"}
  - {severity: error, resource: ValidatingAdmissionPolicy/unmatched, code: missing-field, field: spec.matchConstraints}
  - {severity: error, resource: ValidatingAdmissionPolicyBinding/actions, code: invalid-value, field: spec.validationActions}
  - {severity: error, resource: ValidatingAdmissionPolicyBinding/param, code: missing-field, field: spec.paramRef.parameterNotFoundAction}
  - {severity: error, resource: APIService/metrics, code: invalid-value, field: metadata.name}
