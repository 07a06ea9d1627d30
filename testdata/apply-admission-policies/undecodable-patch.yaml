about: A JSONPatch that adds an unknown field, or a value of the wrong type, is an error even with failurePolicy Ignore.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: misspelled}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    failurePolicy: Ignore
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'add', path: '/spec/hostName', value: 'web'}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: misspelled}
  spec: {policyName: misspelled, matchResources: {objectSelector: {matchLabels: {try: field}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: mistyped}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    failurePolicy: Ignore
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'add', path: '/spec/hostname', value: 7}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: mistyped}
  spec: {policyName: mistyped, matchResources: {objectSelector: {matchLabels: {try: type}}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: field, namespace: shop, labels: {try: field}}
  spec: {containers: [{name: app, image: 'example.com/app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: type, namespace: shop, labels: {try: type}}
  spec: {containers: [{name: app, image: 'example.com/app:1'}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/field, code: failed-policy}
  - {severity: error, resource: Pod/type, code: failed-policy}
