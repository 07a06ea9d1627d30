about: A policy of the context that is left to the cluster is a warning on the package.
files:
  cluster.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: who}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: ['*'], resources: ['*']}]
      validations: [{expression: request.userInfo.username == 'ci'}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: who}
    spec: {policyName: who, validationActions: [Deny]}
  app/web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [check, app, --context, cluster.yaml]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: warning, code: needs-cluster, file: app/web.yaml, line: 2, column: 1}
