about: A mutation that turns an env value into a secretKeyRef is left to the cluster, since the record would keep the value.
files:
  rest.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: Secret
    metadata:
      name: login
      namespace: shop
    stringData:
      password: made-up
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata:
      name: from-secret
    spec:
      reinvocationPolicy: Never
      matchConstraints:
        resourceRules:
          - apiGroups: ["apps"]
            apiVersions: [v1]
            operations: [CREATE]
            resources: [deployments]
      mutations:
        - patchType: JSONPatch
          jsonPatch:
            expression: >-
              has(object.spec.template.spec.containers[0].env[0].value) ? [
              JSONPatch{op: 'remove', path: '/spec/template/spec/containers/0/env/0/value'},
              JSONPatch{op: 'add', path: '/spec/template/spec/containers/0/env/0/valueFrom',
              value: {'secretKeyRef': {'name': 'login', 'key': 'password'}}}] : []
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata:
      name: from-secret
    spec:
      policyName: from-secret
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              env:
                - {name: DB_PASSWORD, value: plum-and-quince}
run: [render]
expect:
  exit: 0
  findings:
    - {severity: warning, mentions: [from-secret]}
  stderr: {lacks: [plum-and-quince]}
