about: With `kubeConfig`, Flux impersonates a ServiceAccount of the other cluster, so only the local deployer refers to the one here.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: ServiceAccount, from: applier, to: deployer}
items:
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: applier, namespace: ops}}
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: far, namespace: ops}
  spec: {kubeConfig: {secretRef: {name: west}}, serviceAccountName: applier}
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: near, namespace: ops}
  spec: {serviceAccountName: applier}
expect:
  exit: 0
  changed:
  - {at: 0, apiVersion: v1, kind: ServiceAccount, metadata: {name: deployer, namespace: ops}}
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: near, namespace: ops}
    spec: {serviceAccountName: deployer}
