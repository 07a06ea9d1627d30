about: A value of the wrong type is one error, which says how to write it.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: number, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, env: [{name: PORT, value: 8080}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: quoted, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, ports: [{containerPort: "8080"}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: boolean, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, stdin: "true"}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: list, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, command: sleep 60}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: quantity, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, resources: {limits: {memory: 1GB}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: too-large, namespace: shop}
  spec: {priority: 4294967296, containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: mounts-follow, namespace: shop}
  spec: {volumes: {name: a}, containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: a, mountPath: /a}]}]}
- apiVersion: v1
  kind: Service
  metadata: {name: selector, namespace: shop}
  spec: {ports: [{port: 80}], selector: {matchLabels: {app: web}}}
- apiVersion: v1
  kind: Secret
  metadata: {name: base64, namespace: shop}
  data: {pin: abcde}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/number, code: wrong-type, field: "spec.containers[0].env[0].value", mentions: ['quote it: "8080"']}
  - {severity: error, resource: Pod/quoted, code: wrong-type, field: "spec.containers[0].ports[0].containerPort"}
  - {severity: error, resource: Pod/boolean, code: wrong-type, field: "spec.containers[0].stdin"}
  - {severity: error, resource: Pod/list, code: wrong-type, field: "spec.containers[0].command", mentions: ['`- `']}
  - {severity: error, resource: Pod/quantity, code: wrong-type, field: "spec.containers[0].resources.limits.memory"}
  - {severity: error, resource: Pod/too-large, code: wrong-type, field: spec.priority}
  - {severity: error, resource: Pod/mounts-follow, code: wrong-type, field: spec.volumes}
  - {severity: error, resource: Service/selector, code: wrong-type, field: spec.selector.matchLabels}
  - {severity: error, resource: Secret/base64, code: wrong-type, field: data.pin}
