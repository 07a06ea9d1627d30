about: What SOPS encrypted is unknown, in a list, in `stringData` and in a label, and no policy sees the key `sops`.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: long}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    validations:
    - expression: |-
        object.data.token.size() > 200
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: long}
  spec: {policyName: long, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: plain}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}
    validations:
    - expression: |-
        !has(object.sops) && has(object.data.token)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: plain}
  spec: {policyName: plain, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: in-a-list}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    validations:
    - expression: |-
        object.spec.containers.all(c, c.args.all(arg, arg.startsWith('-')))
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: in-a-list}
  spec: {policyName: in-a-list, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: selected}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    validations:
    - expression: |-
        false
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: selected}
  spec: {policyName: selected, validationActions: [Deny], matchResources: {objectSelector: {matchLabels: {tier: gold}}}}
- apiVersion: v1
  kind: Secret
  metadata: {name: agent, namespace: shop}
  stringData: {token: 'ENC[AES256_GCM,data:AAAA,type:str]'}
  sops: {mac: 'ENC[AES256_GCM,data:AAAA,type:str]'}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, labels: {tier: 'ENC[AES256_GCM,data:AAAA,type:str]'}}
  spec:
    containers: [{name: app, image: web, args: ['ENC[AES256_GCM,data:AAAA,type:str]']}]
  sops: {mac: 'ENC[AES256_GCM,data:AAAA,type:str]'}
expect:
  exit: 0
  results:
  - {severity: warning, resource: ValidatingAdmissionPolicy/long, code: needs-cluster, mentions: [SOPS]}
  - {severity: warning, resource: ValidatingAdmissionPolicy/in-a-list, code: needs-cluster, mentions: [SOPS]}
  - {severity: warning, resource: ValidatingAdmissionPolicy/selected, code: needs-cluster, mentions: [SOPS]}
