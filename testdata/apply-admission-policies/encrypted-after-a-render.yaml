about: A document that was rendered and then encrypted needs no edit, so it is no error.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: owner}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: "Object{metadata: Object.metadata{labels: {'owner': 'retail'}}}"}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: owner}
  spec: {policyName: owner}
- apiVersion: v1
  kind: Secret
  metadata:
    name: db
    namespace: shop
    labels: {owner: retail}
    annotations:
      preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["owner"],"edits":[{"at":["metadata","labels","owner"],"wrote":"c34648fd24cc","parents":1}]}'
  stringData: {password: 'ENC[AES256_GCM,data:AAAA,type:str]'}
  sops: {mac: 'ENC[AES256_GCM,data:AAAA,type:str]', encrypted_regex: ^(data|stringData)$}
expect:
  exit: 0
