about: A volume has one source, and a mount names a volume.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: absent, namespace: shop}
  spec: {volumes: [{name: data}], containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: dta, mountPath: /a}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: sub-path, namespace: shop}
  spec: {volumes: [{name: a}], containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: a, mountPath: /a, subPath: ../b}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: same-path, namespace: shop}
  spec: {volumes: [{name: a}, {name: b}], containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /a}]}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: two-sources, namespace: shop}
  spec: {volumes: [{name: a, emptyDir: {}, configMap: {name: a}}], containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: mode, namespace: shop}
  spec: {volumes: [{name: a, configMap: {name: a, defaultMode: 644}}], containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: token, namespace: shop}
  spec: {serviceAccountName: web, volumes: [{name: a, projected: {sources: [{serviceAccountToken: {path: t, expirationSeconds: 60}}]}}], containers: [{name: app, image: example.com/app:1}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/absent, code: invalid-value, field: "spec.containers[0].volumeMounts[0].name", mentions: ['write "data"']}
  - {severity: error, resource: Pod/sub-path, code: invalid-value, field: "spec.containers[0].volumeMounts[0].subPath"}
  - {severity: error, resource: Pod/same-path, code: duplicate-entry, field: "spec.containers[0].volumeMounts[1].mountPath"}
  - {severity: error, resource: Pod/two-sources, code: invalid-value, field: "spec.volumes[0].configMap"}
  - {severity: error, resource: Pod/mode, code: invalid-value, field: "spec.volumes[0].configMap.defaultMode"}
  - {severity: error, resource: Pod/token, code: invalid-value, field: "spec.volumes[0].projected.sources[0].serviceAccountToken.expirationSeconds"}
