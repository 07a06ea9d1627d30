about: With Deny, a missing param is an error, even under a binding that only warns. failurePolicy Ignore silences it.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: registries}
  spec:
    paramKind: {apiVersion: v1, kind: ConfigMap}
    matchConstraints:
      resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
    validations:
    - expression: object.spec.template.spec.containers.all(c, c.image.startsWith(params.data.prefix))
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: registries}
  spec:
    policyName: registries
    validationActions: [Warn]
    paramRef: {name: registries, parameterNotFoundAction: Deny}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: lenient}
  spec:
    paramKind: {apiVersion: v1, kind: ConfigMap}
    matchConstraints:
      resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
    failurePolicy: Ignore
    validations:
    - expression: 'false'
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: lenient}
  spec:
    policyName: lenient
    validationActions: [Deny]
    paramRef: {name: absent, namespace: shop, parameterNotFoundAction: Deny}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: registries, namespace: shop}
  data: {prefix: registry.example.com/}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orphan, namespace: lab}
  spec:
    selector: {matchLabels: {app: orphan}}
    template:
      metadata: {labels: {app: orphan}}
      spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Deployment/orphan, code: missing-param, mentions: [registries]}
