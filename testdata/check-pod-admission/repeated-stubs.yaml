about: Copies that agree count once, a workload's too. Copies that differ are an error.
items:
- &budget {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget, namespace: shop}, spec: {hard: {pods: 1}}}
- *budget
- &web {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop}, spec: {containers: [{name: app}]}}
- *web
- {apiVersion: v1, kind: Namespace, metadata: {name: lab}}
- {apiVersion: v1, kind: Namespace, metadata: {name: lab, labels: {pod-security.kubernetes.io/enforce: baseline}}}
- {apiVersion: v1, kind: LimitRange, metadata: {name: sizes, namespace: lab}, spec: {limits: [{type: Pod, max: {cpu: 1}}]}}
- {apiVersion: v1, kind: LimitRange, metadata: {name: sizes, namespace: lab}, spec: {limits: [{type: Pod, max: {cpu: 2}}]}}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}, value: 1}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}, value: 2}
- apiVersion: v1
  kind: Pod
  metadata: {name: probe, namespace: lab}
  spec: {priorityClassName: urgent, priority: 1, containers: [{name: app}]}
expect:
  exit: 1
  results:
  - {severity: error, code: conflicting-copies, resource: Namespace/lab}
  - {severity: error, code: conflicting-copies, resource: LimitRange/sizes}
  - {severity: error, code: conflicting-copies, resource: PriorityClass/urgent}
