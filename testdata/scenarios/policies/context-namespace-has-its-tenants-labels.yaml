about: A policy selects a Namespace in the context by a label that its Tenant gives it.
files:
  cluster/all.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata: {name: orchard}
    spec:
      owners: [{kind: Group, name: orchard-admins}]
      namespaceOptions: {additionalMetadata: {labels: {stage: live}}}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop, labels: {capsule.clastix.io/tenant: orchard}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: has-data}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      validations:
      - expression: |-
          has(object.data)
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: has-data}
    spec: {policyName: has-data, validationActions: [Deny], matchResources: {namespaceSelector: {matchLabels: {stage: live}}}}
  app/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
run: [check, app, --context, cluster]
expect:
  exit: 1
  findings:
    - {severity: error, code: failed-validation, file: app/settings.yaml, mentions: [has-data]}
