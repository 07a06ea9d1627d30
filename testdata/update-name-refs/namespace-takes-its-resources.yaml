about: A renamed Namespace takes its resources along, and the fields that name it follow. A namespace that may be another system's is only reported.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames:
    - {kind: Namespace, from: shop, to: store}
    - {kind: ConfigMap, namespace: shop, from: old, to: new}
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: old, namespace: shop}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: readers}
  subjects: [{kind: ServiceAccount, name: default, namespace: shop}]
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: from-shop, namespace: mail}
  spec: {ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: shop}}}]}]}
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: apps, namespace: flux-system}
  spec: {targetNamespace: shop}
- apiVersion: external-secrets.io/v1
  kind: SecretStore
  metadata: {name: vault, namespace: mail}
  spec: {provider: {vault: {namespace: shop, server: 'https://vault.shop.svc'}}}
expect:
  changed:
  - at: 0
    apiVersion: v1
    kind: Namespace
    metadata: {name: store}
  - at: 1
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: store}
  - at: 2
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: new, namespace: store}
  - at: 3
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: readers}
    subjects: [{kind: ServiceAccount, name: default, namespace: store}]
  - at: 4
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: from-shop, namespace: mail}
    spec: {ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: store}}}]}]}
  - at: 5
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec: {targetNamespace: store}
  results:
  - {severity: warning, code: claim-starts-empty, resource: PersistentVolumeClaim/data}
  - {severity: info, code: possible-reference, field: spec.provider.vault.namespace}
  - {severity: info, code: possible-reference, field: spec.provider.vault.server}
