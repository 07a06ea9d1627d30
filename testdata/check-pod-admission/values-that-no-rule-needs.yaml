about: A value that no rule looks at is no error, and neither a stub nor a cluster-scoped resource has pods.
items:
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget, namespace: shop}, spec: {hard: {pods: 1}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {hostPID: maybe, containers: [{name: app, resources: {limits: {cpu: '${CPU}'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: elsewhere, namespace: shop, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {containers: [{name: app}]}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: closed, namespace: default}, spec: {hard: {pods: 0}}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: runtimes.example.com}
  spec: {group: example.com, scope: Cluster, names: {kind: Runtime, plural: runtimes}}
- apiVersion: example.com/v1
  kind: Runtime
  metadata: {name: torch}
  spec: {template: {spec: {containers: [{name: app}]}}}
expect:
  exit: 0
