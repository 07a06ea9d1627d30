about: A default toleration that a policy changes is written. One that the user wrote stays.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: quick}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          object.spec.tolerations.transformList(i, t, t.key.endsWith('/unreachable'), JSONPatch{op: 'replace', path: '/spec/tolerations/%d/tolerationSeconds'.format([i]), value: 30})
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: quick}
  spec: {policyName: quick}
- apiVersion: v1
  kind: Pod
  metadata: {name: bare, namespace: shop}
  spec: {containers: [{name: app, image: 'example.com/app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: own, namespace: shop}
  spec:
    containers: [{name: app, image: 'example.com/app:1'}]
    tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: bare, namespace: shop}
    spec:
      containers: [{name: app, image: 'example.com/app:1'}]
      tolerations:
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
  - apiVersion: v1
    kind: Pod
    metadata: {name: own, namespace: shop}
    spec:
      containers: [{name: app, image: 'example.com/app:1'}]
      tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
