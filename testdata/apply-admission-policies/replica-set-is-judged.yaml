about: A Deployment's ReplicaSet is judged too, but what is said of the Deployment is not repeated.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: owned}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments, replicasets]}
    validations:
    - expression: |-
        'owner' in object.metadata.?labels.orValue({})
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: owned}
  spec: {policyName: owned, validationActions: [Warn]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: shop, labels: {owner: retail}}
  spec:
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: app, image: web}]
expect:
  exit: 0
  results:
  - {severity: warning, resource: Deployment/web, code: failed-validation, mentions: ['warns of this:']}
  - {severity: warning, resource: Deployment/api, code: failed-validation, mentions: [its ReplicaSet]}
