about: A finding points at the one line of values that holds its value, and otherwise at the template.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers: [{name: web, image: example.com/web}]
      hostPID: {{ .Values.debug }}
  charts/web/values.yaml: |
    name: web
    debug: true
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
    - {severity: error, code: pod-security, file: charts/web/values.yaml, line: 2}
then:
  - files:
      cluster/web.yaml: |
        apiVersion: helm.toolkit.fluxcd.io/v2
        kind: HelmRelease
        metadata: {name: web, namespace: shop}
        spec:
          interval: 1h
          chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
          valuesFrom: [{kind: ConfigMap, name: given}]
      cluster/given.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: given, namespace: shop}
        data:
          values.yaml: |
            name: shop
            debug: true
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: pod-security, file: cluster/given.yaml, line: 7}
  - files:
      cluster/web.yaml: |
        apiVersion: helm.toolkit.fluxcd.io/v2
        kind: HelmRelease
        metadata: {name: web, namespace: shop}
        spec:
          interval: 1h
          chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
          values: {verbose: true}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: pod-security, file: charts/web/templates/all.yaml}
  - files:
      cluster/web.yaml: |
        apiVersion: helm.toolkit.fluxcd.io/v2
        kind: HelmRelease
        metadata: {name: web, namespace: shop}
        spec:
          interval: 1h
          chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
      charts/web/templates/all.yaml: |
        apiVersion: v1
        kind: Pod
        metadata:
          name: web
        spec:
          containers: [{name: web, image: example.com/web}]
          hostPID: true
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: pod-security, file: charts/web/templates/all.yaml}
