about: A full quota troubles only the rollout that must add a pod first. A suspended Job and a custom resource need no room.
items:
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {hard: {pods: 11}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: quarter-is-one}
  spec: {replicas: 4, template: &pod {spec: {containers: [{name: app}]}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: no-surge}
  spec: {strategy: {rollingUpdate: {maxSurge: 0%}}, template: *pod}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: careful}
  spec: {replicas: 5, strategy: {rollingUpdate: {maxUnavailable: 19%}}, template: *pod}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: stopped}, spec: {replicas: 0, template: *pod}}
- {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {template: *pod}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: queued}, spec: {suspend: true, template: *pod}}
- {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: canary}, spec: {replicas: 9, template: *pod}}
expect:
  exit: 0
  results:
  - {severity: warning, code: no-room-to-roll, resource: Deployment/careful, mentions: [pods 12]}
