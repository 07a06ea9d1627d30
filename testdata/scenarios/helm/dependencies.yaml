about: A dependency comes from the chart, its `file://` path or a `charts` folder. One that is not at hand is left out.
needs: [git, helm]
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {charts: [pulled]}
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
    dependencies:
      - {name: base, alias: core, version: 1.0.0, repository: "file://../base"}
      - {name: cache, version: ^2.1, repository: "https://charts.example.com"}
      - {name: queue, version: 3.0.0, repository: "https://charts.example.com", condition: queue.enabled}
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web}
    data: {colour: blue}
  charts/web/values.yaml: |
    queue: {enabled: true}
  charts/base/Chart.yaml: |
    apiVersion: v2
    name: base
    version: 1.0.0
  charts/base/templates/all.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers: [{name: web, image: example.com/web}]
      hostPID: true
  pulled/cache/Chart.yaml: |
    apiVersion: v2
    name: cache
    version: 2.4.0
  pulled/cache/templates/all.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
    spec:
      containers: [{name: web, image: example.com/web}]
      hostIPC: true
  cluster/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: charts/base/templates/all.yaml}
    - {severity: error, code: pod-security, file: pulled/cache/templates/all.yaml}
    - {severity: warning, code: unread-chart, file: charts/web/Chart.yaml, mentions: [queue]}
then:
  - files:
      cluster/shop.yaml: null
      cluster/web.yaml: |
        apiVersion: helm.toolkit.fluxcd.io/v2
        kind: HelmRelease
        metadata: {name: web, namespace: shop}
        spec:
          interval: 1h
          chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
          values: {queue: {enabled: false}}
    run: [check]
    expect: {exit: 0, findings: []}
  - files:
      pulled/cache/Chart.yaml: |
        apiVersion: v2
        name: cache
        version: 3.0.0
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unread-chart, mentions: [cache]}
