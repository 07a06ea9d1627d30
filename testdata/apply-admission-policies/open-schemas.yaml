about: Where a CRD names no fields, maps merge and a list is replaced. Zeros stay, and a null only if it is allowed.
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
  metadata: {name: values}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{values: Object.spec.values{zones: ['north'], log: Object.spec.values.log{level: 'info'}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: values}
  spec: {policyName: values}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: view}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}
    validations:
    - expression: object.spec.size == 3 && object.spec.note == null && object.spec.count == 0 && object.spec.hosts == []
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: view}
  spec: {policyName: view, validationActions: [Deny]}
- apiVersion: example.com/v1
  kind: Widget
  metadata: {name: one, namespace: shop}
  spec: {size: null, note: null, count: 0, hosts: [], values: {zones: [south], log: {json: true}}}
expect:
  exit: 0
  changed:
  - apiVersion: example.com/v1
    kind: Widget
    metadata: {name: one, namespace: shop}
    spec:
      size: null
      note: null
      count: 0
      hosts: []
      values: {zones: [north], log: {json: true, level: info}}
then:
- remove: [MutatingAdmissionPolicyBinding/values]
