about: A value that SOPS encrypted is unknown to a policy, and its cipher text is never written as the value.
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
  app/policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata:
      name: tier
    spec:
      reinvocationPolicy: Never
      matchConstraints:
        resourceRules:
          - {apiGroups: ["apps"], apiVersions: [v1], operations: [CREATE], resources: [deployments]}
      paramKind: {apiVersion: v1, kind: ConfigMap}
      mutations:
        - patchType: ApplyConfiguration
          applyConfiguration:
            expression: >-
              Object{metadata: Object.metadata{annotations: {'example.com/tier': params.data.tier}}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata:
      name: tier
    spec:
      policyName: tier
      paramRef: {name: tiers, namespace: shop, parameterNotFoundAction: Deny}
  app/tiers.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: tiers
      namespace: shop
    data:
      tier: ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]
    sops:
      mac: ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]
      encrypted_regex: ^data$
      version: 3.9.0
run: [render, app]
expect:
  exit: 0
  findings:
    - {severity: warning, mentions: [tier]}
