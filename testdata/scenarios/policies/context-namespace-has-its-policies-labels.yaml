about: A Namespace in the context has the labels that policies give it, for other policies and for Pod Security.
files:
  cluster/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: stage}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
      reinvocationPolicy: Never
      mutations:
      - patchType: ApplyConfiguration
        applyConfiguration:
          expression: |-
            Object{metadata: Object.metadata{labels: {'stage': 'live', 'pod-security.kubernetes.io/enforce': 'baseline'}}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: stage}
    spec: {policyName: stage}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: few}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}
      validations:
      - expression: |-
          object.spec.replicas > 1
        message: run two replicas
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: few}
    spec: {policyName: few, validationActions: [Deny], matchResources: {namespaceSelector: {matchLabels: {stage: live}}}}
  app/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          hostNetwork: true
          containers: [{name: app, image: "web:1"}]
run: [check, app, --context, cluster]
expect:
  exit: 1
  findings:
    - {severity: error, code: failed-validation, file: app/web.yaml, mentions: [two replicas]}
    - {severity: error, code: pod-security, file: app/web.yaml, mentions: [hostNetwork]}
