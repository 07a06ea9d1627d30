about: An entry that misses by its group, or that meets duplicates, is told so.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata:
    name: config
  spec:
    renames:
    - kind: Gateway
      from: edge
      to: new-edge
    - kind: ConfigMap
      from: settings
      to: new-settings
items:
- apiVersion: networking.istio.io/v1
  kind: Gateway
  metadata:
    name: edge
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    annotations:
      internal.config.kubernetes.io/path: small.yaml
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    annotations:
      internal.config.kubernetes.io/path: large.yaml
expect:
  exit: 1
  results:
  - severity: error
    code: nothing-to-rename
    mentions:
    - Gateway.networking.istio.io
  - severity: error
    code: rename-conflict
    mentions:
    - duplicates
    - small.yaml
    - large.yaml
