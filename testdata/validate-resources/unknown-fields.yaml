about: An unknown field is one error, which says what was meant. Nothing is said of what follows from it.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: misspelled, namespace: shop}
  spec: {contianers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: mounts-follow, namespace: shop}
  spec: {volume: [{name: a}], containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: a, mountPath: /a}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: snake-case, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, image_pull_policy: Always}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: too-deep, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, nodeSelector: {disk: ssd}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: too-shallow, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, resources: {}, limits: {cpu: 1}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: short-name, namespace: shop}
  spec: {volumes: [{name: a, secret: {name: keys}}], containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: outside-its-map, namespace: shop}
  data: {a: b}
  colour: green
- apiVersion: v1
  kind: Pod
  metadata: {name: stray-dash, namespace: shop}
  spec: {containers: [{name: app}, {image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: unheard-of, namespace: shop}
  spec: {flavour: mint, containers: [{name: app, image: example.com/app:1}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/misspelled, code: unknown-field, field: spec.contianers, mentions: ['write `containers`']}
  - {severity: error, resource: Pod/mounts-follow, code: unknown-field, field: spec.volume}
  - {severity: error, resource: Pod/snake-case, code: unknown-field, field: "spec.containers[0].image_pull_policy", mentions: ['imagePullPolicy']}
  - {severity: error, resource: Pod/too-deep, code: unknown-field, field: "spec.containers[0].nodeSelector", mentions: ['indented']}
  - {severity: error, resource: Pod/too-shallow, code: unknown-field, field: "spec.containers[0].limits", mentions: ['under `resources`']}
  - {severity: error, resource: Pod/short-name, code: unknown-field, field: "spec.volumes[0].secret.name", mentions: ['secretName']}
  - {severity: error, resource: ConfigMap/outside-its-map, code: unknown-field, field: colour, mentions: ['under `data`']}
  - {severity: error, resource: Pod/stray-dash, code: missing-field, field: "spec.containers[1]", mentions: ['dash']}
  - {severity: error, resource: Pod/unheard-of, code: unknown-field, field: spec.flavour}
