about: Renaming a Kustomization or a HelmRelease deletes its claims, unless they are orphaned or kept.
needs: [git, kustomize, helm]
committed:
  cluster/root.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: cluster
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    {apiVersion: v1, kind: Namespace, metadata: {name: flux-system}}
  chart/Chart.yaml: |
    {apiVersion: v2, name: shop, version: 1.0.0}
  chart/templates/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: cache, namespace: flux-system}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: kept, namespace: flux-system, annotations: {helm.sh/resource-policy: keep}}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  cluster/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: shop
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: archive, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: archive
      sourceRef: {kind: GitRepository, name: flux-system}
      deletionPolicy: Orphan
    ---
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}}
  shop/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: flux-system}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  archive/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: invoices, namespace: flux-system}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
files:
  cluster/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: store, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: shop
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: records, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: archive
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: store, namespace: flux-system}
    spec:
      interval: 1m
      chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}}
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: pruned-data, mentions: [uploads, Kustomization/flux-system/store]}
    - {severity: warning, code: pruned-data, mentions: [cache]}
then:
  - files:
      cluster/apps.yaml: |
        not: [yaml
    run: [check, --base, main]
    expect:
      exit: 1
      findings:
        - {severity: error, file: cluster/apps.yaml}
      more: true
      stdout: {lacks: [pruned-data]}
