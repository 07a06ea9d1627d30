about: An ApplyConfiguration cannot remove a field with null.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: unset}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{spec: Object.spec{hostname: null}}'
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: unset}
  spec: {policyName: unset}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {containers: [{name: app, image: 'example.com/app:1'}], hostname: web}
expect:
  exit: 1
  results: [{severity: error, resource: Pod/web, code: failed-policy, mentions: [unset]}]
