about: A policy on every kind reaches no file of a tool, and not itself.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: owner}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: [CREATE], resources: ['*']}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'owner': 'shop'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: owner}
  spec: {policyName: owner}
- {apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization, resources: [web.yaml]}
- {apiVersion: config.example.com/v1, kind: ManagerConfig, leaderElect: true}
- apiVersion: kpt.dev/v1
  kind: Kptfile
  metadata: {name: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop, labels: {owner: shop}}
