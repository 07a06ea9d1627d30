about: A Pod has a service account, a token volume and two tolerations before policies run, so appending to those lists works. None of them is written.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: gpu}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    matchConditions:
    - name: not-yet
      expression: |-
        !object.spec.tolerations.exists(t, t.?key.orValue('') == 'example.com/gpu')
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'add', path: '/spec/tolerations/-', value: {'key': 'example.com/gpu', 'operator': 'Exists'}}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: gpu}
  spec: {policyName: gpu}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: no-host-path}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - expression: object.spec.volumes.all(v, !has(v.hostPath))
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: no-host-path}
  spec: {policyName: no-host-path, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: own-account}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - expression: object.spec.serviceAccountName != 'default'
      message: use a service account of your own
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: own-account}
  spec: {policyName: own-account, validationActions: [Warn]}
- apiVersion: v1
  kind: Pod
  metadata: {name: train, namespace: shop}
  spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: serve, namespace: shop}
  spec:
    serviceAccountName: serve
    tolerations: [{key: spot, operator: Exists}]
    containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: train, namespace: shop}
    spec:
      containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
      tolerations: [{key: example.com/gpu, operator: Exists}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: serve, namespace: shop}
    spec:
      serviceAccountName: serve
      tolerations: [{key: spot, operator: Exists}, {key: example.com/gpu, operator: Exists}]
      containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
  results:
  - severity: warning
    resource: Pod/train
    code: failed-validation
    mentions: [own-account, use a service account of your own]
