about: A wrong type is one error in kustomize's fields, and none in the others.
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    serviceAccountName: 7
    volumes: all
    imagePullSecrets: [{name: true}, {name: ''}, null]
    runtimeClassName: 7
    ephemeralContainers: none
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web}
  spec: {template: {spec: {serviceAccountName: {create: true}}}}
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec: {strategy: fast, template: {spec: {containers: [app], volumes: all}}}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: web}
  subjects:
  - {kind: ServiceAccount, name: [robot]}
  - {kind: ServiceAccount, name: robot, namespace: 7}
expect:
  exit: 1
  results:
  - {severity: error, code: invalid-field, resource: Pod/web, field: spec.serviceAccountName}
  - {severity: error, code: invalid-field, resource: Pod/web, field: spec.volumes}
  - {severity: error, code: invalid-field, resource: Pod/web, field: 'spec.imagePullSecrets[0].name'}
  - {severity: error, code: invalid-field, resource: RoleBinding/web, field: 'subjects[0].name'}
  - {severity: error, code: invalid-field, resource: RoleBinding/web, field: 'subjects[1].namespace'}
