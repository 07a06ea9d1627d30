about: A quota may hold for the claims of one VolumeAttributesClass, or for pods whose affinity reaches other namespaces.
items:
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: gold, namespace: shop}
  spec:
    hard: {requests.storage: 1Gi}
    scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: In, values: [gold]}]}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: near, namespace: shop}, spec: {hard: {pods: 0}, scopes: [CrossNamespacePodAffinity]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: plain, namespace: shop}, spec: {resources: &large {requests: {storage: 5Gi}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: golden, namespace: shop}, spec: {volumeAttributesClassName: gold, resources: *large}}
- apiVersion: v1
  kind: Pod
  metadata: {name: local, namespace: shop}
  spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, namespaces: []}]}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: far, namespace: shop}
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: zone, namespaceSelector: {}}}]
expect:
  exit: 1
  results:
  - {severity: error, code: exceeds-quota, resource: PersistentVolumeClaim/golden, mentions: [gold]}
  - {severity: error, code: exceeds-quota, resource: Pod/far, mentions: [near]}
