about: A JSONPatch may count from the end of a list, and `replace` adds a key that is missing.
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
      expression: '!has(object.spec.hostname)'
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'replace', path: '/spec/containers/0/args/-1', value: '--quiet'}, JSONPatch{op: 'add', path: '/spec/containers/-1/args/-2', value: '--json'}, JSONPatch{op: 'remove', path: '/spec/containers/0/command/-1'}, JSONPatch{op: 'replace', path: '/spec/hostname', value: 'web'}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: tidy}
  spec: {policyName: tidy}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'example.com/app:1', args: [serve, --debug], command: [app, -x]}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec:
      containers:
      - {name: app, image: 'example.com/app:1', args: [serve, --json, --quiet], command: [app]}
      hostname: web
