about: A kind that the package defines as cluster-scoped is found from any namespace, and gives none.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames: [{kind: Vault, from: cold, to: archive, namespace: ignored}]
    nameReference: [{kind: Vault, fieldSpecs: [{path: /spec/vault}]}]
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: vaults.example.com}
  spec: {group: example.com, scope: Cluster, names: {kind: Vault}}
- apiVersion: example.com/v1
  kind: Vault
  metadata: {name: cold, namespace: prod}
- apiVersion: example.com/v1
  kind: Backup
  metadata: {name: nightly, namespace: shop}
  spec: {vault: {name: cold}}
expect:
  exit: 0
  changed:
  - at: 1
    apiVersion: example.com/v1
    kind: Vault
    metadata: {name: archive, namespace: prod}
  - at: 2
    apiVersion: example.com/v1
    kind: Backup
    metadata: {name: nightly, namespace: shop}
    spec: {vault: {name: archive}}
