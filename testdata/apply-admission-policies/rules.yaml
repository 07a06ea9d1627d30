about: Rules match by operation, scope, name and subresource, and an exclusion wins.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: update}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [UPDATE], resources: [configmaps]}
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: update}
  spec: {policyName: update, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: cluster}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: ['*'], scope: Cluster}
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: cluster}
  spec: {policyName: cluster, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: named}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE]
        resources: [configmaps]
        resourceNames: [one]
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: named}
  spec: {policyName: named, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: status}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps/status]}
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: status}
  spec: {policyName: status, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: subresources}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps/*]}
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: subresources}
  spec: {policyName: subresources, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: excluded}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      excludeResourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE]
        resources: [configmaps]
        resourceNames: [one]
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: excluded}
  spec: {policyName: excluded, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: exact}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v2], operations: [CREATE], resources: [configmaps]}
      matchPolicy: Exact
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: exact}
  spec: {policyName: exact, validationActions: [Warn]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: one, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: two, namespace: shop}
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
expect:
  exit: 0
  results:
  - severity: warning
    resource: Namespace/shop
    code: failed-validation
    mentions: [cluster, 'failed expression: false']
  - severity: warning
    resource: ConfigMap/one
    code: failed-validation
    mentions: [named, 'failed expression: false']
  - severity: warning
    resource: ConfigMap/one
    code: failed-validation
    mentions: [subresources, 'failed expression: false']
  - severity: warning
    resource: ConfigMap/two
    code: failed-validation
    mentions: [excluded, 'failed expression: false']
  - severity: warning
    resource: ConfigMap/two
    code: failed-validation
    mentions: [subresources, 'failed expression: false']
