about: A list that a CRD gives no type is atomic.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Widget, plural: widgets}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: integer, default: 3}
                note: {type: string, nullable: true}
                count: {type: integer}
                hosts:
                  type: array
                  items: {type: string}
                values: {type: object, x-kubernetes-preserve-unknown-fields: true}
                groups: {type: object, additionalProperties: {type: array, items: {type: string}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: hosts}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{hosts: ['a']}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: hosts}
  spec: {policyName: hosts}
- apiVersion: example.com/v1
  kind: Widget
  metadata: {name: one, namespace: shop}
  spec: {}
expect:
  exit: 1
  results:
  - {severity: error, resource: Widget/one, code: failed-policy, mentions: [hosts]}
