about: Replicas, replacements and merges that need a remote base are left out, and those that do not still work.
needs: [kustomize]
files:
  kustomization.yaml: |
    resources: ['https://git.example.invalid/operator.yaml', settings.yaml]
    replicas: [{name: operator, count: 2}]
    patchesStrategicMerge: [patches.yaml]
    configMapGenerator: [{name: operator, behavior: merge, literals: [a=b]}]
    replacements:
      - source: {kind: Deployment, name: operator}
        targets: [{select: {kind: ConfigMap}, fieldPaths: [data.colour]}]
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {colour: blue}
  patches.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: operator, namespace: shop}
    data: {colour: blue}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
      annotations: {preadmit.dev/bind-services: damaged}
run: [check, --format, text]
expect:
  exit: 1
  stdout: {has: ['patches.yaml:11:17: error', Checked 1 resource, 'Not checked: 1 remote base.']}
