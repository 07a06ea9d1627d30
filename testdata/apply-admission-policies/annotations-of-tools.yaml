about: Policies do not see the orchestrators' annotations, and cannot remove them.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: reset}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    reinvocationPolicy: Never
    matchConditions:
    - name: condition-1
      expression: '!has(object.metadata.annotations)'
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'add', path: '/metadata/annotations', value: {'example.com/first': 'yes'}}]
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: reset}
  spec: {policyName: reset}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
    annotations: {internal.config.kubernetes.io/path: web.yaml, config.kubernetes.io/index: '0'}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: shop
      annotations:
        internal.config.kubernetes.io/path: web.yaml
        config.kubernetes.io/index: '0'
        example.com/first: 'yes'
then:
- remove: [MutatingAdmissionPolicyBinding/reset]
