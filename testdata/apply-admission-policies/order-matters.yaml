about: The server runs policies in no fixed order. Two that set one field differently are left to the cluster.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: gold}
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
          Object{metadata: Object.metadata{labels: {'tier': 'gold'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: gold}
  spec: {policyName: gold}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: silver}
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
          Object{metadata: Object.metadata{labels: {'tier': 'silver'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: silver}
  spec:
    policyName: silver
    matchResources: {objectSelector: {matchLabels: {cheap: 'yes'}}}
- apiVersion: v1
  kind: Service
  metadata: {name: both, namespace: shop, labels: {cheap: 'yes'}}
  spec: {selector: {app: web}, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: one, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80}]}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata: {name: one, namespace: shop, labels: {tier: gold}}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  results:
  - severity: warning
    resource: Service/both
    code: depends-on-order
    mentions: [gold, silver, order]
