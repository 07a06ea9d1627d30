about: A rename reaches a container and an annotation's value that wait in records, so that neither returns with the old name.
files:
  platform.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: flags, namespace: shop}
  tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata: {name: oil}
    spec:
      owners: [{kind: Group, name: oil}]
      podOptions:
        additionalMetadata:
          annotations: {configmap.reloader.stakater.com/reload: shared}
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: train
      namespace: shop
      annotations:
        gke-gcsfuse/volumes: "true"
        configmap.reloader.stakater.com/reload: flags
    spec:
      containers:
        - name: app
          image: example.com/app:1
        - name: gke-gcsfuse-sidecar
          image: example.com/mounter:1
          envFrom: [{configMapRef: {name: flags}}]
run: [render]
expect:
  exit: 0
  files:
    pod.yaml: {has: ['"was":"flags"', '{"name":"flags"}']}
then:
  - run: [rename, ConfigMap, flags, switches]
    expect:
      exit: 0
      files:
        platform.yaml: {has: ['name: switches']}
        pod.yaml: {has: ['"was":"switches"', '{"name":"switches"}'], lacks: [flags]}
