about: Entries that a policy removed, replaced or moved come back in their places.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: tidy}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    matchConditions:
    - name: condition-1
      expression: |-
        '--debug' in object.spec.containers[0].args
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'remove', path: '/spec/containers/0/args/1'}, JSONPatch{op: 'replace', path: '/spec/tolerations/0/key', value: 'batch'}, JSONPatch{op: 'remove', path: '/metadata/annotations'}, JSONPatch{op: 'remove', path: '/spec/containers/0/env/1'}, JSONPatch{op: 'move', path: '/spec/containers/0/env/0', from: '/spec/containers/0/env/1'}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: tidy}
  spec: {policyName: tidy}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, annotations: {example.com/note: old}}
  spec:
    containers:
    - name: app
      image: example.com/app:1
      args: [serve, --debug, --port=80]
      env: [{name: A}, {name: B}, {name: C}]
    tolerations: [{key: spot, operator: Exists}]
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec:
      containers:
      - {name: app, image: 'example.com/app:1', args: [serve, --port=80], env: [{name: C}, {name: A}]}
      tolerations: [{key: batch, operator: Exists}]
then:
- patch:
  - {resource: Pod/web, merge: {metadata: {annotations: {example.com/mine: new}}}}
- remove: [MutatingAdmissionPolicyBinding/tidy]
