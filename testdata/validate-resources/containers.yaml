about: A container's name, image, ports, variables and probes have rules.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: no-image, namespace: shop}
  spec: {containers: [{name: app}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: same-name, namespace: shop}
  spec: {initContainers: [{name: app, image: example.com/app:1}], containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: policy, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, imagePullPolicy: always}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: port, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, ports: [{containerPort: 99999}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: port-name, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, ports: [{containerPort: 80, name: prometheus-metrics}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: host-port, namespace: shop}
  spec: {hostNetwork: true, containers: [{name: app, image: example.com/app:1, ports: [{containerPort: 80, hostPort: 81}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: two-values, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, env: [{name: A, value: a, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: field-path, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.labels.app}}}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: no-source, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, envFrom: [{prefix: A_}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: two-handlers, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, livenessProbe: {tcpSocket: {port: 80}, exec: {command: [ok]}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: quoted-port, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, readinessProbe: {httpGet: {port: "8080"}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: threshold, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, livenessProbe: {tcpSocket: {port: 80}, successThreshold: 2}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: long-sleep, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, lifecycle: {preStop: {sleep: {seconds: 60}}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: init-probe, namespace: shop}
  spec: {initContainers: [{name: setup, image: example.com/app:1, readinessProbe: {tcpSocket: {port: 80}}}], containers: [{name: app, image: example.com/app:1}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/no-image, code: missing-field, field: "spec.containers[0].image"}
  - {severity: error, resource: Pod/same-name, code: duplicate-entry, field: "spec.containers[0].name"}
  - {severity: error, resource: Pod/policy, code: invalid-value, field: "spec.containers[0].imagePullPolicy"}
  - {severity: error, resource: Pod/port, code: invalid-value, field: "spec.containers[0].ports[0].containerPort"}
  - {severity: error, resource: Pod/port-name, code: invalid-value, field: "spec.containers[0].ports[0].name"}
  - {severity: error, resource: Pod/host-port, code: invalid-value, field: "spec.containers[0].ports[0].hostPort"}
  - {severity: error, resource: Pod/two-values, code: invalid-value, field: "spec.containers[0].env[0].valueFrom"}
  - {severity: error, resource: Pod/field-path, code: invalid-value, field: "spec.containers[0].env[0].valueFrom.fieldRef.fieldPath"}
  - {severity: error, resource: Pod/no-source, code: missing-field, field: "spec.containers[0].envFrom[0]"}
  - {severity: error, resource: Pod/two-handlers, code: invalid-value, field: "spec.containers[0].livenessProbe.exec"}
  - {severity: error, resource: Pod/quoted-port, code: invalid-value, field: "spec.containers[0].readinessProbe.httpGet.port"}
  - {severity: error, resource: Pod/threshold, code: invalid-value, field: "spec.containers[0].livenessProbe.successThreshold"}
  - {severity: error, resource: Pod/long-sleep, code: invalid-value, field: "spec.containers[0].lifecycle.preStop.sleep.seconds"}
  - {severity: error, resource: Pod/init-probe, code: invalid-value, field: "spec.initContainers[0].readinessProbe"}
