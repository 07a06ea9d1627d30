about: The manifests of a Component that nothing uses get a warning.
needs: [kustomize]
files:
  app/kustomization.yaml: |
    resources: [settings.yaml]
  app/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {colour: blue}
  cache/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    resources: [cache.yaml]
  cache/cache.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: cache, namespace: shop}
    data: {colour: blue}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unlisted-manifest, file: cache/cache.yaml}
then:
  - files:
      app/kustomization.yaml: |
        resources: [settings.yaml]
        components: [../cache]
    run: [check]
    expect:
      exit: 0
  - files:
      app/kustomization.yaml: |
        resources: [settings.yaml, ../shared/one.yaml]
        components: [../cache]
      shared/one.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: one, namespace: shop}
        data: {colour: blue}
      shared/other.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: other, namespace: shop}
        data: {colour: blue}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: kustomize-failed, file: app/kustomization.yaml, mentions: [outside]}
        - {severity: warning, code: unlisted-manifest, file: shared/other.yaml}
