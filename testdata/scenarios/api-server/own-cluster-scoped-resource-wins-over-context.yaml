about: A package's own cluster-scoped resource wins over one of the same name in the context, even when kustomize has given it a namespace.
needs: [kustomize]
files:
  app/kustomization.yaml: |
    namespace: shop
    resources: [namespace.yaml, policy.yaml, web.yaml]
  app/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  app/policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: few-containers}
    spec:
      failurePolicy: Fail
      matchConstraints:
        resourceRules:
          - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
      validations:
        - expression: "size(object.spec.containers) <= 4"
          message: a pod may have at most four containers
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: few-containers}
    spec:
      policyName: few-containers
      validationActions: [Deny]
  app/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - {name: app, image: "registry.example.com/shop/web:1.4"}
  cluster/policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: few-containers}
    spec:
      failurePolicy: Fail
      matchConstraints:
        resourceRules:
          - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
      validations:
        - expression: "size(object.spec.containers) <= 3"
          message: a pod may have at most three containers
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: few-containers}
    spec:
      policyName: few-containers
      validationActions: [Deny]
run: [check, app, --context, cluster]
expect:
  exit: 0
