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
metadata: {name: web, namespace: shop, labels: {tier: standard}, annotations: {preadmit.dev/apply-admission-policies: '{"v":2,"bindings":["standards"],"edits":[{"at":["metadata","annotations","example.com/note"],"was":"old","parents":1},{"at":["metadata","labels","tier"],"wrote":"697c85097ff0","was":"gold"},{"at":["spec","revisionHistoryLimit"],"wrote":"391ada15580c"},{"at":["spec","template","spec","containers",{"name":"app"},"args",1],"was":"--debug","index":1,"after":"8ca97c3058ed"},{"at":["spec","template","spec","containers",{"name":"app"},"command"],"wrote":"17df5c9674a3","was":["app","-v","-v"]},{"at":["spec","template","spec","containers",{"name":"app"},"env",{"name":"A"}],"wrote":"2f856c16445e"},{"at":["spec","template","spec","containers",{"name":"app"},"env",{"name":"A"}],"was":{"name":"A"},"index":0,"before":"526f2c21bdd4"},{"at":["spec","template","spec","containers",{"name":"app"},"ports",{"containerPort":80,"protocol":null},"name"],"wrote":"26fe54a7535b"},{"at":["spec","template","spec","initContainers",{"name":"mesh"}],"wrote":"8dcd266e965c","parents":1},{"at":["spec","template","spec","nodeName"],"was":"node-7"},{"at":["spec","template","spec","securityContext","runAsNonRoot"],"wrote":"479d720df5ca","parents":1},{"at":["spec","template","spec","securityContext"],"was":null},{"at":["spec","template","spec","tolerations",1],"wrote":"c80e26b220eb"},{"at":["spec","template","spec","tolerations",0],"wrote":"4e65d02c690b","was":{"key":"spot","operator":"Exists"}}]}'}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: example.com/app:1
        args: [serve]
        command: [app, -v]
        env: [{name: B}, {name: A}]
        ports: [{containerPort: 80, name: http}]
      securityContext:
        runAsNonRoot: true
      tolerations: [{key: batch, operator: Exists}, {key: gpu, operator: Exists}]
      initContainers:
      - name: mesh
        image: example.com/mesh:1
  revisionHistoryLimit: 3
