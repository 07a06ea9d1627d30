about: Each pod template of a custom resource gets the keys, and has its own part of the record.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    podOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels: {capsule.clastix.io/tenant: oil}
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: train, namespace: oil-prod}
  spec:
    workerGroupSpecs:
    - groupName: cpu
      template:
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
- apiVersion: example.com/v1
  kind: Widget
  metadata: {name: plain, namespace: other}
  spec: {template: text}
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
          metadata:
            labels: {team: oil}
          spec:
            containers:
            - {name: app}
then:
- patch:
  - resource: Tenant/oil
    merge:
      spec: {podOptions: null}
