about: Resources that state no namespace move together. What holds wherever they go is reported, and what does not is a warning.
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}}
- {apiVersion: v1, kind: LimitRange, metadata: {name: sizes}, spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 1Gi}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: large}, spec: {resources: {requests: {storage: 5Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-host}, spec: {hostPID: true}}
- {apiVersion: v1, kind: Pod, metadata: {name: harmless}, spec: {containers: [{name: app}]}}
expect:
  exit: 1
  results:
  - {severity: error, code: out-of-range, resource: PersistentVolumeClaim/large}
  - {severity: warning, code: unstated-namespace, resource: Pod/on-host, mentions: [shop]}
