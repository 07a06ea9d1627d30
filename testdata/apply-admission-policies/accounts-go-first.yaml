about: A Pod gets no token volume once a policy has turned that off in its ServiceAccount, and it gets that account's pull secrets.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: no-token}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [serviceaccounts]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{automountServiceAccountToken: false}'
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: no-token}
  spec: {policyName: no-token}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: volumes}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    validations:
    - expression: has(object.spec.volumes)
      message: no volumes
    - expression: '!has(object.spec.imagePullSecrets)'
      message: pull secrets
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: volumes}
  spec: {policyName: volumes, validationActions: [Warn]}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {containers: [{name: app, image: 'example.com/app:1'}], serviceAccountName: web}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web, namespace: shop}
  imagePullSecrets: [{name: registry}]
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ServiceAccount
    metadata: {name: web, namespace: shop}
    imagePullSecrets: [{name: registry}]
    automountServiceAccountToken: false
  results:
  - {severity: warning, resource: Pod/web, code: failed-validation, mentions: [volumes, no volumes]}
  - {severity: warning, resource: Pod/web, code: failed-validation, mentions: [volumes, pull secrets]}
