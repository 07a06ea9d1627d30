about: Where the user, the authorizer or an absent Namespace decides, the policy is left to the cluster, with one warning. Where the rest decides, it is not.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: admins-only}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
    validations:
    - expression: object.spec.type != 'LoadBalancer' || authorizer.group('').resource('services').check('expose').allowed()
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: admins-only}
  spec: {policyName: admins-only, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: not-needed}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
    validations:
    - expression: request.userInfo.username == 'root' || !has(object.spec.externalIPs)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: not-needed}
  spec: {policyName: not-needed, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: signed}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'by': request.userInfo.username}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: signed}
  spec: {policyName: signed}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: prod-only}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [secrets]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'backup': 'daily'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: prod-only}
  spec:
    policyName: prod-only
    matchResources: {namespaceSelector: {matchLabels: {stage: prod}}}
- apiVersion: v1
  kind: Service
  metadata: {name: inside, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: outside, namespace: shop}
  spec: {type: LoadBalancer, ports: [{port: 443}]}
- apiVersion: v1
  kind: Service
  metadata: {name: outside-too, namespace: shop}
  spec: {type: LoadBalancer, ports: [{port: 443}]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata: {name: db, namespace: shop}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ValidatingAdmissionPolicy/admins-only
    code: needs-cluster
    mentions: [authorizer]
  - severity: warning
    resource: MutatingAdmissionPolicy/signed
    code: needs-cluster
    mentions: [username]
  - severity: warning
    resource: MutatingAdmissionPolicy/prod-only
    code: needs-cluster
    mentions: [shop]
