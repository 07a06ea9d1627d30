about: A KEDA ScaledObject that states no bounds scales a Deployment from 0 to 100.
items:
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget, namespace: shop}, spec: {hard: {pods: 5}}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: worker, namespace: shop}, spec: {replicas: 9, template: {spec: {containers: [{name: app}]}}}}
- {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: queue, namespace: shop}, spec: {scaleTargetRef: {name: worker}}}
expect:
  exit: 0
  results:
  - {severity: warning, code: no-room-to-scale, resource: Deployment/worker, mentions: [maxReplicaCount 100, pods 100]}
