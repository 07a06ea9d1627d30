about: 'A template is judged as the Pod that its controller makes: with an owner, and with requests from limits.'
origin: ran kube-apiserver 1.34.3 on the Pod of each template
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: no-bare-pods}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - expression: has(object.metadata.ownerReferences)
      message: use a Deployment or a Job
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: no-bare-pods}
  spec: {policyName: no-bare-pods, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: requests}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - expression: object.spec.containers.all(c, c.resources.?requests.cpu.hasValue())
      message: request some CPU
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: requests}
  spec: {policyName: requests, validationActions: [Deny]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: limited, namespace: shop}
  spec:
    selector: {matchLabels: {app: limited}}
    template:
      metadata: {labels: {app: limited}}
      spec:
        containers:
        - name: app
          image: registry.example.com/shop/web:1.4
          resources: {limits: {cpu: 1}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: unbounded, namespace: shop}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
- apiVersion: v1
  kind: Pod
  metadata: {name: bare, namespace: shop}
  spec:
    containers:
    - name: app
      image: registry.example.com/shop/web:1.4
      resources: {requests: {cpu: 1}}
expect:
  exit: 1
  results:
  - severity: error
    resource: Job/unbounded
    code: failed-validation
    mentions: [requests, request some CPU]
  - severity: error
    resource: Pod/bare
    code: failed-validation
    mentions: [no-bare-pods, use a Deployment or a Job]
