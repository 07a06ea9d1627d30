about: The cluster's version must be one.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: latest}}
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
expect:
  exit: 1
  results:
  - {severity: error, code: invalid-option, mentions: [kubernetesVersion, v1.34.3]}
