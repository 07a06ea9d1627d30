about: Since Kubernetes 1.35, a repeated key stays unless the patch has it, whose entry then replaces all of that key.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ApplyAdmissionPolicies
  metadata: {name: config}
  spec: {kubernetesVersion: '1.35'}
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: tier}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'tier': 'gold'}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: tier}
  spec: {policyName: tier}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: mode}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    reinvocationPolicy: Never
    matchConditions:
    - name: applies
      expression: |-
        object.metadata.labels.app == 'api'
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{containers: [Object.spec.containers{
            name: 'app', env: [Object.spec.containers.env{name: 'MODE', value: 'live'}]}]}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: mode}
  spec: {policyName: mode}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - name: app
          image: web
          env: [{name: MODE, value: a}, {name: MODE, value: b}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: shop}
  spec:
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers:
        - name: app
          image: web
          env: [{name: MODE, value: a}, {name: MODE, value: b}]
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop, labels: {tier: gold}}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: app
            image: web
            env: [{name: MODE, value: a}, {name: MODE, value: b}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api, namespace: shop, labels: {tier: gold}}
    spec:
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers:
          - name: app
            image: web
            env: [{name: MODE, value: live}]
