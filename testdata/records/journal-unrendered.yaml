apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: standards}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}
  reinvocationPolicy: Never
  matchConditions:
  - name: condition-1
    expression: has(object.spec.template.spec.nodeName)
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: |-
        [JSONPatch{op: 'replace', path: '/metadata/labels/tier', value: 'standard'},
         JSONPatch{op: 'remove', path: '/metadata/annotations'},
         JSONPatch{op: 'add', path: '/spec/revisionHistoryLimit', value: 3},
         JSONPatch{op: 'remove', path: '/spec/template/spec/nodeName'},
         JSONPatch{op: 'add', path: '/spec/template/spec/securityContext/runAsNonRoot', value: true},
         JSONPatch{op: 'remove', path: '/spec/template/spec/containers/0/args/1'},
         JSONPatch{op: 'add', path: '/spec/template/spec/tolerations/-', value: {'key': 'gpu', 'operator': 'Exists'}},
         JSONPatch{op: 'remove', path: '/spec/template/spec/containers/0/command/1'},
         JSONPatch{op: 'move', path: '/spec/template/spec/containers/0/env/0', from: '/spec/template/spec/containers/0/env/1'},
         JSONPatch{op: 'add', path: '/spec/template/spec/containers/0/ports/0/name', value: 'http'},
         JSONPatch{op: 'replace', path: '/spec/template/spec/tolerations/0/key', value: 'batch'},
         JSONPatch{op: 'add', path: '/spec/template/spec/initContainers', value: [{'name': 'mesh', 'image': 'example.com/mesh:1'}]}]
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: standards}
spec: {policyName: standards}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {tier: gold}, annotations: {example.com/note: old}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: example.com/app:1
        args: [serve, --debug]
        command: [app, -v, -v]
        env: [{name: A}, {name: B}]
        ports: [{containerPort: 80}]
      nodeName: node-7
      securityContext: null
      tolerations: [{key: spot, operator: Exists}]
