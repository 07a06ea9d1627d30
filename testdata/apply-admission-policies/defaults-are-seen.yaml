about: Policies see the defaults that the files lack. All of these pass, or fail, only because of one.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: two-replicas}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
    validations:
    - expression: object.spec.replicas >= 2
      messageExpression: |-
        'replicas is ' + string(object.spec.replicas)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: two-replicas}
  spec: {policyName: two-replicas, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: rolling}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
    validations:
    - expression: object.spec.strategy.type == 'RollingUpdate' && object.spec.strategy.rollingUpdate.maxUnavailable == '25%' && object.spec.revisionHistoryLimit <= 10
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: rolling}
  spec: {policyName: rolling, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: pull-once}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
    validations:
    - expression: object.spec.template.spec.containers.all(c, c.imagePullPolicy != 'Always')
      message: an image is pulled at every start
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: pull-once}
  spec: {policyName: pull-once, validationActions: [Warn]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: probes}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
    validations:
    - expression: object.spec.template.spec.containers.all(c, !has(c.readinessProbe) || c.readinessProbe.periodSeconds * c.readinessProbe.failureThreshold == 30 && c.readinessProbe.httpGet.scheme == 'HTTP')
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: probes}
  spec: {policyName: probes, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: internal-tcp}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
    validations:
    - expression: object.spec.type == 'ClusterIP' && object.spec.ports.all(p, p.protocol == 'TCP' && p.targetPort == p.port)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: internal-tcp}
  spec: {policyName: internal-tcp, validationActions: [Deny]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: single, namespace: shop}
  spec:
    selector: {matchLabels: {app: single}}
    template:
      metadata: {labels: {app: single}}
      spec:
        containers:
        - name: app
          image: registry.example.com/shop/web:1.4
          readinessProbe: {httpGet: {port: 8080}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: untagged, namespace: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: untagged}}
    template:
      metadata: {labels: {app: untagged}}
      spec: {containers: [{name: app, image: 'registry.example.com:5000/shop/web'}]}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80}]}
expect:
  exit: 0
  results:
  - severity: warning
    resource: Deployment/single
    code: failed-validation
    mentions: [two-replicas, replicas is 1]
  - severity: warning
    resource: Deployment/untagged
    code: failed-validation
    mentions: [pull-once, an image is pulled at every start]
