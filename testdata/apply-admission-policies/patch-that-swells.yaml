about: A patch may not add more than the server takes, nor nest deeper than a render can read.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: double}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          lists.range(60).map(i, JSONPatch{op: 'copy', from: '/spec', path: '/spec/' + string(i)})
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: double}
  spec: {policyName: double, matchResources: {objectSelector: {matchLabels: {try: wide}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: nest}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          lists.range(200).map(i, JSONPatch{op: 'copy', from: '/spec', path: '/spec/a'})
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: nest}
  spec: {policyName: nest, matchResources: {objectSelector: {matchLabels: {try: deep}}}}
- apiVersion: example.com/v1
  kind: Widget
  metadata: {name: wide, namespace: shop, labels: {try: wide}}
  spec: {a: 1}
- apiVersion: example.com/v1
  kind: Widget
  metadata: {name: deep, namespace: shop, labels: {try: deep}}
  spec: {a: 1}
expect:
  exit: 1
  results:
  - {severity: error, resource: Widget/wide, code: failed-policy, mentions: [3 MiB]}
  - {severity: error, resource: Widget/deep, code: failed-policy, mentions: [100 levels]}
