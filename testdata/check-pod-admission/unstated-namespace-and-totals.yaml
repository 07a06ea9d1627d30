about: A workload that states no namespace gets the warning if it would take a quota's total over its limit.
items:
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget, namespace: shop}, spec: {hard: {pods: 2}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web}, spec: {replicas: 3, template: {spec: {containers: [{name: app}]}}}}
expect:
  exit: 0
  results:
  - {severity: warning, code: unstated-namespace, resource: ReplicaSet/web}
