about: A mutation that reads a Secret's value in any way is left to the cluster. Its keys and labels are no secret.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: derived}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    paramKind: {apiVersion: v1, kind: Secret}
    variables: [{name: start, expression: 'params.data.token.substring(0, 4).upperAscii()'}]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{annotations: {'derived': variables.start}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: derived}
  spec: {policyName: derived, paramRef: {name: agent, namespace: shop, parameterNotFoundAction: Deny}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: whole}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    paramKind: {apiVersion: v1, kind: Secret}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{annotations: {'whole': '%s'.format([params])}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: whole}
  spec: {policyName: whole, paramRef: {name: agent, namespace: shop, parameterNotFoundAction: Deny}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: guessed}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    paramKind: {apiVersion: v1, kind: Secret}
    reinvocationPolicy: Never
    matchConditions:
    - name: applies
      expression: |-
        params.data.token.startsWith('cG')
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{annotations: {'guessed': 'yes'}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: guessed}
  spec: {policyName: guessed, paramRef: {name: agent, namespace: shop, parameterNotFoundAction: Deny}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: keys}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
    paramKind: {apiVersion: v1, kind: Secret}
    reinvocationPolicy: Never
    matchConditions:
    - name: applies
      expression: |-
        has(params.data.token)
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'owner': params.metadata.labels.owner + '-' + params.data.map(key, key).join()}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: keys}
  spec: {policyName: keys, paramRef: {name: agent, namespace: shop, parameterNotFoundAction: Deny}}
- apiVersion: v1
  kind: Secret
  metadata: {name: agent, namespace: shop, labels: {owner: retail}}
  stringData: {token: plum-and-quince}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop, labels: {owner: retail-token}}
  results:
  - {severity: warning, resource: MutatingAdmissionPolicy/derived, code: needs-cluster, mentions: [Secret's data]}
  - {severity: warning, resource: MutatingAdmissionPolicy/guessed, code: needs-cluster, mentions: [Secret's data]}
  - {severity: warning, resource: MutatingAdmissionPolicy/whole, code: needs-cluster, mentions: [cluster]}
