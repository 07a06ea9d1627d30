about: A record finds a template by the name of its list entry, wherever that now stands.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec: {}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: train
    namespace: oil-prod
    annotations: {preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.workerGroupSpecs[gpu].template":{"labels":{"team":"oil"}}}}'}
  spec:
    workerGroupSpecs:
    - groupName: cpu
      template:
        metadata:
          labels: {team: oil}
        spec:
          containers:
          - {name: app}
    - groupName: gpu
      template:
        metadata:
          labels: {team: oil}
        spec:
          containers:
          - {name: app}
expect:
  exit: 0
  changed:
  - apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: train, namespace: oil-prod}
    spec:
      workerGroupSpecs:
      - groupName: cpu
        template:
          metadata:
            labels: {team: oil}
          spec:
            containers:
            - {name: app}
      - groupName: gpu
        template:
          spec:
            containers:
            - {name: app}
