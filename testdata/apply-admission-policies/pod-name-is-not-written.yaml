about: A change that differs for each Pod of a template is left to the cluster.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: member}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    reinvocationPolicy: Never
    matchConditions:
    - name: applies
      expression: |-
        !('member' in object.metadata.labels)
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'member': object.metadata.?name.or(object.metadata.labels[?'pod-template-hash']).value()}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: member}
  spec: {policyName: member}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: web}]
expect:
  exit: 0
  results:
  - {severity: warning, resource: StatefulSet/db, code: unwritten-change, mentions: [each Pod]}
  - {severity: warning, resource: Deployment/web, code: unwritten-change, mentions: [each Pod]}
