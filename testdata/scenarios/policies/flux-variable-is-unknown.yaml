about: A value that Flux fills in from a Secret is unknown to a policy.
needs: [git, kustomize]
files:
  cluster/flux.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: flux-system}
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: flux-system, namespace: flux-system}
    spec: {interval: 1m, url: 'https://git.example.com/fleet.git', ref: {branch: main}}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 10m
      prune: true
      path: ./shop
      sourceRef: {kind: GitRepository, name: flux-system}
      postBuild: {substituteFrom: [{kind: Secret, name: settings}]}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: settings, namespace: flux-system}
    stringData: {MODE: live}
  shop/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: live}
    spec:
      matchConstraints:
        resourceRules:
        - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
      validations:
      - expression: |-
          object.data.mode == 'live'
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: live}
    spec: {policyName: live, validationActions: [Deny]}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data:
      mode: ${MODE}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: needs-cluster, mentions: [variable]}
