about: A mutation that replaces a password, or moves the container that holds one, is left to the cluster. Others are written.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: replace}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    reinvocationPolicy: Never
    matchConditions:
    - name: applies
      expression: |-
        object.metadata.labels.app == 'web'
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{containers: [Object.spec.containers{
            name: 'app', env: [Object.spec.containers.env{name: 'Api_Token', value: 'none'}]}]}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: replace}
  spec: {policyName: replace}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: drop}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    reinvocationPolicy: Never
    matchConditions:
    - name: applies
      expression: |-
        object.metadata.labels.app == 'api' && object.spec.containers.size() == 2
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          [JSONPatch{op: 'remove', path: '/spec/containers/0'}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: drop}
  spec: {policyName: drop}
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
        object.metadata.labels.app == 'web'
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
          env: [{name: Api_Token, value: plum}, {name: MODE, value: test}]
        - {name: agent, image: agent}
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
          env: [{name: Api_Token, value: plum}, {name: MODE, value: test}]
        - {name: agent, image: agent}
expect:
  exit: 0
  changed:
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
            env: [{name: Api_Token, value: plum}, {name: MODE, value: live}]
          - {name: agent, image: agent}
  results:
  - {severity: warning, resource: Deployment/web, code: unwritten-change, mentions: [replace, password]}
  - {severity: warning, resource: Deployment/api, code: unwritten-change, mentions: [drop, password]}
