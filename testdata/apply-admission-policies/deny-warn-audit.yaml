about: Every failed validation is reported, not only the first. Deny is an error, Warn a warning and Audit neither. Nothing changes.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: owner}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'owner': 'shop'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: owner}
  spec: {policyName: owner}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: exposure}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
    validations:
    - expression: object.spec.type != 'ExternalName'
      message: no aliases for outside hosts
    - expression: object.spec.?ports.orValue([]).all(p, p.port != 23)
      messageExpression: |-
        '%s opens telnet'.format([object.metadata.name])
    - expression: '!has(object.spec.externalIPs)'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: exposure}
  spec: {policyName: exposure, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: named-ports}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
    validations:
    - expression: object.spec.?ports.orValue([]).all(p, has(p.name))
      message: name each port
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: named-ports}
  spec: {policyName: named-ports, validationActions: [Warn, Audit]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: inventory}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
    validations:
    - expression: 'false'
      message: counted
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: inventory}
  spec: {policyName: inventory, validationActions: [Audit]}
- apiVersion: v1
  kind: Service
  metadata: {name: old, namespace: shop}
  spec: {ports: [{port: 23}], externalIPs: [192.0.2.7]}
- apiVersion: v1
  kind: Service
  metadata: {name: alias, namespace: shop}
  spec: {type: ExternalName, externalName: db.example.com}
- apiVersion: v1
  kind: Service
  metadata: {name: good, namespace: shop}
  spec: {ports: [{name: http, port: 80}]}
expect:
  exit: 1
  results:
  - severity: error
    resource: Service/old
    code: failed-validation
    mentions: [exposure, 'failed expression: !has(object.spec.externalIPs)']
  - severity: error
    resource: Service/old
    code: failed-validation
    mentions: [exposure, old opens telnet]
  - severity: warning
    resource: Service/old
    code: failed-validation
    mentions: [named-ports, name each port]
  - severity: error
    resource: Service/alias
    code: failed-validation
    mentions: [exposure, no aliases for outside hosts]
