about: Validations see a change that needs a Secret's value, and no message or failure shows that value.
files:
  all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: agent, namespace: shop, labels: {owner: retail}}
    stringData: {token: plum-and-quince}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: token}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      paramKind: {apiVersion: v1, kind: Secret}
      reinvocationPolicy: Never
      mutations:
      - patchType: ApplyConfiguration
        applyConfiguration:
          expression: |-
            Object{metadata: Object.metadata{annotations: {'token': params.data.token}}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: token}
    spec: {policyName: token, paramRef: {name: agent, namespace: shop, parameterNotFoundAction: Deny}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: has-token}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      validations:
      - expression: |-
          object.metadata.annotations.token.size() > 8
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: has-token}
    spec: {policyName: has-token, validationActions: [Deny]}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: shows}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      validations:
      - expression: |-
          object.metadata.annotations.token == ''
        message: it has a token
        messageExpression: |-
          'it has ' + object.metadata.annotations.token
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: shows}
    spec: {policyName: shows, validationActions: [Warn]}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: fails}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      validations:
      - expression: |-
          int(object.metadata.annotations.token) > 0
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: fails}
    spec: {policyName: fails, validationActions: [Warn]}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: quotes}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      paramKind: {apiVersion: v1, kind: Secret}
      validations:
      - expression: |-
          object.metadata.labels[params.data.token] == ''
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: quotes}
    spec: {policyName: quotes, validationActions: [Warn], paramRef: {name: agent, namespace: shop, parameterNotFoundAction: Deny}}
run: [render]
expect:
  exit: 0
  findings:
    - {severity: warning, code: needs-cluster, mentions: [Secret's data]}
    - {severity: warning, code: failed-validation, mentions: [shows, it has a token]}
    - {severity: warning, code: failed-policy, mentions: [fails]}
    - {severity: warning, code: failed-policy, mentions: [quotes]}
  stdout: {lacks: [plum, cGx1]}
  stderr: {lacks: [plum, cGx1]}
