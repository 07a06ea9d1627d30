about: With no default PriorityClass in view there is none, so a pod that names no class has the priority 0.
items:
- {apiVersion: v1, kind: Pod, metadata: {name: exported}, spec: {priority: 0, preemptionPolicy: PreemptLowerPriority}}
- {apiVersion: v1, kind: Pod, metadata: {name: elsewhere}, spec: {priority: 5, priorityClassName: not-in-view}}
- {apiVersion: v1, kind: Pod, metadata: {name: polite}, spec: {preemptionPolicy: Never}}
- {apiVersion: v1, kind: Pod, metadata: {name: system}, spec: {priority: 0, priorityClassName: system-node-critical}}
expect:
  exit: 1
  results:
  - {severity: error, code: class-conflict, resource: Pod/polite, field: spec.preemptionPolicy}
  - {severity: error, code: class-conflict, resource: Pod/system, mentions: ['2000001000']}
