about: A version or kind that is not served is one error, which names what is served.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: extensions/v1beta1
  kind: Ingress
  metadata: {name: removed, namespace: shop}
  spec: {backend: {serviceName: web}}
- apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata: {name: gone}
- apiVersion: app/v1
  kind: Deployment
  metadata: {name: wrong-group, namespace: shop}
- apiVersion: v1
  kind: Configmap
  metadata: {name: wrong-kind, namespace: shop}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: too-new}
- apiVersion: v1
  kind: Pod
  metadata: {name: new-field, namespace: shop}
  spec: {volumes: [{name: a, emptyDir: {mode: 448}}], containers: [{name: app, image: example.com/app:1}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Ingress/removed, code: removed-api, field: apiVersion, mentions: ['networking.k8s.io/v1']}
  - {severity: error, resource: PodSecurityPolicy/gone, code: removed-api, field: apiVersion}
  - {severity: error, resource: Deployment/wrong-group, code: unknown-kind, field: apiVersion, mentions: ['apps/v1']}
  - {severity: error, resource: Configmap/wrong-kind, code: unknown-kind, field: kind, mentions: ['ConfigMap']}
  - {severity: error, resource: MutatingAdmissionPolicy/too-new, code: unknown-kind, field: apiVersion, mentions: ['1.36']}
  - {severity: error, resource: Pod/new-field, code: unknown-field, field: "spec.volumes[0].emptyDir.mode", mentions: ['1.37']}
