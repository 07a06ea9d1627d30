about: A pod's scheduling, DNS and security settings must agree with each other.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: toleration, namespace: shop}
  spec: {tolerations: [{key: a, operator: Exists, value: b}], containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: weight, namespace: shop}
  spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 101}]}}, containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: operands, namespace: shop}
  spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In}]}]}}}, containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: skew, namespace: shop}
  spec: {topologySpreadConstraints: [{maxSkew: 0, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}], containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: dns, namespace: shop}
  spec: {dnsPolicy: None, containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: alias, namespace: shop}
  spec: {hostAliases: [{ip: example.com}], containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: escalation, namespace: shop}
  spec: {containers: [{name: app, image: example.com/app:1, securityContext: {privileged: true, allowPrivilegeEscalation: false}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: seccomp, namespace: shop}
  spec: {securityContext: {seccompProfile: {type: Localhost}}, containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: windows, namespace: shop}
  spec: {os: {name: windows}, securityContext: {runAsUser: 1000}, containers: [{name: app, image: example.com/app:1}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: cost, namespace: shop, annotations: {controller.kubernetes.io/pod-deletion-cost: high}}
  spec: {containers: [{name: app, image: example.com/app:1}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/toleration, code: invalid-value, field: "spec.tolerations[0].value"}
  - {severity: error, resource: Pod/weight, code: invalid-value, field: "spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight"}
  - {severity: error, resource: Pod/operands, code: missing-field, field: "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values"}
  - {severity: error, resource: Pod/skew, code: invalid-value, field: "spec.topologySpreadConstraints[0].maxSkew"}
  - {severity: error, resource: Pod/dns, code: missing-field, field: spec.dnsConfig.nameservers}
  - {severity: error, resource: Pod/alias, code: invalid-value, field: "spec.hostAliases[0].ip"}
  - {severity: error, resource: Pod/escalation, code: invalid-value, field: "spec.containers[0].securityContext.allowPrivilegeEscalation"}
  - {severity: error, resource: Pod/seccomp, code: missing-field, field: spec.securityContext.seccompProfile.localhostProfile}
  - {severity: error, resource: Pod/windows, code: invalid-value, field: spec.securityContext.runAsUser}
  - {severity: error, resource: Pod/cost, code: invalid-value, field: metadata.annotations.controller.kubernetes.io/pod-deletion-cost}
