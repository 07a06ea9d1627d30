about: A patch is no whole resource, so it is not validated when it is named or read with --as-files.
files:
  kustomization.yaml: |
    resources: []
    patches: [{path: scale.yaml}]
  scale.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {replicas: 5}
run: [check, scale.yaml]
expect:
  exit: 0
then:
  - run: [check, --as-files]
    expect:
      exit: 0
