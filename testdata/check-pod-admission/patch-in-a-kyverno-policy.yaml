about: A Kyverno policy's patch or pattern is no pod template, but a workload that it generates has one.
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}
- apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: partial, namespace: shop}
  spec:
    rules:
    - name: patch
      mutate: {patchStrategicMerge: {spec: {template: {spec: {hostPID: true, containers: [{name: web}]}}}}}
    - name: demand
      validate: {pattern: {spec: {template: {spec: {hostPID: true, containers: [{name: web}]}}}}}
- apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: whole, namespace: shop}
  spec:
    rules:
    - name: make
      generate: {data: {spec: {template: {spec: {hostPID: true, containers: [{name: web, image: web}]}}}}}
expect:
  exit: 0
  results:
  - {severity: warning, code: pod-security, resource: Policy/whole}
