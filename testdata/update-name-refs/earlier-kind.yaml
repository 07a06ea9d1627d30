about: A resource that a patch gave another kind is still found by its earlier one.
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: eu-web
    annotations:
      internal.config.kubernetes.io/previousKinds: Deployment,StatefulSet
      internal.config.kubernetes.io/previousNames: web,web
      internal.config.kubernetes.io/previousNamespaces: default,default
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
expect:
  exit: 0
  changed:
  - at: 1
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: eu-web}}
