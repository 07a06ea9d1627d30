about: A rename also reaches a reference that a policy has replaced, so that taking the edit back leaves none dangling.
files:
  classes.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: urgent
    value: 100
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: low
    value: 1
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata:
      name: low
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups:
          - apps
          apiVersions:
          - v1
          operations:
          - CREATE
          resources:
          - deployments
      reinvocationPolicy: IfNeeded
      mutations:
      - patchType: ApplyConfiguration
        applyConfiguration:
          expression: 'Object{spec: Object.spec{template: Object.spec.template{spec: Object.spec.template.spec{priorityClassName: "low"}}}}'
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata:
      name: low
    spec:
      policyName: low
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations:
        preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["low"],"edits":[{"at":["spec","template","spec","priorityClassName"],"wrote":"25ddda66526e","was":"urgent"}]}'
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: app
            image: registry.example.com/web:1
          priorityClassName: low
run: [rename, PriorityClass, urgent, critical]
expect:
  exit: 0
  files:
    classes.yaml: {has: ['name: critical']}
    web.yaml: {}
then:
  - files:
      policy.yaml: null
    run: [render]
    expect:
      exit: 0
      files:
        web.yaml: {has: ['priorityClassName: critical']}
