about: A template gets only what a policy changed in its Pod, and not the controller's labels or tolerations.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: spot}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    reinvocationPolicy: Never
    matchConditions:
    - name: applies
      expression: |-
        !object.spec.tolerations.exists(it, it.key == 'spot')
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'add', path: '/spec/tolerations/-', value: {'key': 'spot', 'operator': 'Exists'}},
           JSONPatch{op: 'add', path: '/metadata/labels/tier', value: 'spot'}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: spot}
  spec: {policyName: spot}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: web}]
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: spot}}
        spec:
          containers: [{name: app, image: web}]
          tolerations: [{key: spot, operator: Exists}]
