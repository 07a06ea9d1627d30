about: The cluster runs the policy again on our output. An append with no guard would happen twice, and a remove would fail, so both are left to the cluster.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: verbose}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'add', path: '/spec/containers/0/args/-', value: '--verbose'}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: verbose}
  spec:
    policyName: verbose
    matchResources: {objectSelector: {matchLabels: {patch: append}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: strip}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'remove', path: '/spec/containers/0/args'}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: strip}
  spec:
    policyName: strip
    matchResources: {objectSelector: {matchLabels: {patch: remove}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: guarded}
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
        !('--verbose' in object.spec.containers[0].args)
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'add', path: '/spec/containers/0/args/-', value: '--verbose'}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: guarded}
  spec:
    policyName: guarded
    matchResources: {objectSelector: {matchLabels: {patch: guarded}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: append, namespace: shop, labels: {patch: append}}
  spec:
    containers: [{name: app, image: 'registry.example.com/shop/web:1.4', args: [serve]}]
- apiVersion: v1
  kind: Pod
  metadata: {name: remove, namespace: shop, labels: {patch: remove}}
  spec:
    containers: [{name: app, image: 'registry.example.com/shop/web:1.4', args: [serve]}]
- apiVersion: v1
  kind: Pod
  metadata: {name: guarded, namespace: shop, labels: {patch: guarded}}
  spec:
    containers: [{name: app, image: 'registry.example.com/shop/web:1.4', args: [serve]}]
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: guarded, namespace: shop, labels: {patch: guarded}}
    spec:
      containers: [{name: app, image: 'registry.example.com/shop/web:1.4', args: [serve, --verbose]}]
  results:
  - {severity: warning, resource: Pod/append, code: applies-again, mentions: [again]}
  - {severity: warning, resource: Pod/remove, code: applies-again, mentions: [again]}
