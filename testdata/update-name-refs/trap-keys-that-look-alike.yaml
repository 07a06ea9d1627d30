about: A step's own name, a parameter, a tracer's label, a password, a key and an owner with a uid stay.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Task, from: build, to: compile}
    - {kind: Secret, from: token, to: api-token}
    - {kind: Service, from: cart, to: basket}
    - {kind: ConfigMap, from: release, to: inventory}
items:
- apiVersion: tekton.dev/v1
  kind: Task
  metadata: {name: build, namespace: ci}
- apiVersion: v1
  kind: Secret
  metadata: {name: token, namespace: ci}
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: ci}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: release, namespace: ci}
- apiVersion: tekton.dev/v1
  kind: Pipeline
  metadata: {name: main, namespace: ci}
  spec:
    tasks:
    - name: build
      taskRef: {name: make}
      params:
      - {name: secretName, value: token}
      - name: login
        value: {secretName: token}
    - name: test
      runAfter: [build]
      taskRef: {name: make}
- apiVersion: example.com/v1
  kind: Portal
  metadata: {name: main, namespace: ci}
  spec:
    tracing: {serviceName: cart}
    oidc: {clientSecret: token}
    backend:
      virtualService: {name: cart, port: 80}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: other, namespace: ci}
  spec:
    data:
    - secretKey: token
      remoteRef: {key: ci/token}
- apiVersion: v1
  kind: Secret
  metadata:
    name: notes
    namespace: ci
    ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: release, uid: 0b8f6c1e-3a52-4c07-9d14-6e2f7a9b5c30}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: tekton.dev/v1
    kind: Task
    metadata: {name: compile, namespace: ci}
  - at: 1
    apiVersion: v1
    kind: Secret
    metadata: {name: api-token, namespace: ci}
  - at: 2
    apiVersion: v1
    kind: Service
    metadata: {name: basket, namespace: ci}
  - at: 3
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: inventory, namespace: ci}
