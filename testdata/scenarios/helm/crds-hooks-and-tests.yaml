about: A HelmRelease gets the CRDs and hooks of its chart, and no tests, unless it says otherwise.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: migration, annotations: {helm.sh/hook: pre-install}}
    data: {colour: blue}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: smoke, annotations: {helm.sh/hook: test}}
    data: {colour: blue}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
  charts/web/crds/crate.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: crates.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Crate, plural: crates}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
run: [render, --stdout, --select, HelmRelease/shop/web]
expect: {exit: 0, stdout: {has: [crates.example.com, migration], lacks: [smoke]}}
then:
  - files:
      cluster/web.yaml: |
        apiVersion: helm.toolkit.fluxcd.io/v2
        kind: HelmRelease
        metadata: {name: web, namespace: shop}
        spec:
          interval: 1h
          chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
          install: {crds: Skip}
          upgrade: {crds: Skip}
          test: {enable: true}
    run: [render, --stdout, --select, HelmRelease/shop/web]
    expect: {exit: 0, stdout: {has: [smoke], lacks: [crates]}}
  - files:
      cluster/web.yaml: |
        apiVersion: helm.toolkit.fluxcd.io/v2
        kind: HelmRelease
        metadata: {name: web, namespace: shop}
        spec:
          interval: 1h
          chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
          install: {disableHooks: true}
          upgrade: {disableHooks: true}
    run: [render, --stdout, --select, HelmRelease/shop/web]
    expect: {exit: 0, stdout: {has: [settings], lacks: [migration]}}
