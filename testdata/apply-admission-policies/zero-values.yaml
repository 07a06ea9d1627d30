about: The server drops false, 0, empty text and empty lists from most fields, keeps them in optional ones, and shows some absent structs as empty.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: shapes}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - expression: has(object.spec.hostNetwork)
      message: no hostNetwork
    - expression: has(object.spec.automountServiceAccountToken)
      message: no automount
    - expression: has(object.spec.containers[0].securityContext.privileged)
      message: no privileged
    - expression: has(object.spec.containers[0].env)
      message: no env
    - expression: has(object.spec.containers[0].workingDir)
      message: no workingDir
    - expression: has(object.spec.containers[0].resources)
      message: no resources
    - expression: has(object.spec.securityContext)
      message: no pod securityContext
    - expression: has(object.metadata.annotations)
      message: no annotations
    - expression: has(object.spec.terminationGracePeriodSeconds) && object.spec.terminationGracePeriodSeconds == 0
      message: no grace period
    - expression: has(object.spec.containers[0].ports[0].hostPort)
      message: no hostPort
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: shapes}
  spec: {policyName: shapes, validationActions: [Warn]}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    hostNetwork: false
    automountServiceAccountToken: false
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: registry.example.com/shop/web:1.4
      env: []
      workingDir: ''
      ports: [{containerPort: 80, hostPort: 0}]
      securityContext: {privileged: false}
expect:
  exit: 0
  results:
  - severity: warning
    resource: Pod/web
    code: failed-validation
    mentions: [shapes, no annotations]
  - {severity: warning, resource: Pod/web, code: failed-validation, mentions: [shapes, no env]}
  - severity: warning
    resource: Pod/web
    code: failed-validation
    mentions: [shapes, no hostNetwork]
  - {severity: warning, resource: Pod/web, code: failed-validation, mentions: [shapes, no hostPort]}
  - {severity: warning, resource: Pod/web, code: failed-validation, mentions: [shapes, no workingDir]}
