about: A value that a policy takes from a Secret is never written into another resource; that change is left to the cluster.
files:
  app/web.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
  cluster/dump.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata:
      name: token
    spec:
      reinvocationPolicy: Never
      matchConstraints:
        resourceRules:
          - {apiGroups: ["apps"], apiVersions: [v1], operations: [CREATE], resources: [deployments]}
      paramKind: {apiVersion: v1, kind: Secret}
      mutations:
        - patchType: ApplyConfiguration
          applyConfiguration:
            expression: >-
              Object{metadata: Object.metadata{annotations: {'example.com/token': params.data.token}}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata:
      name: token
    spec:
      policyName: token
      paramRef: {name: agent, namespace: shop, parameterNotFoundAction: Deny}
    ---
    apiVersion: v1
    kind: Secret
    metadata:
      name: agent
      namespace: shop
    data: {token: bWFkZS11cC10b2tlbg==}
run: [render, app, --context, cluster]
expect:
  exit: 0
  findings:
    - {severity: warning, mentions: [token]}
  stderr: {lacks: [bWFkZS11cC10b2tlbg==, made-up-token]}
