about: A HelmRelease's `valuesFiles` start at the source's root, and replace the chart's values.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}
    data:
      values: {{ toJson .Values | replace "\"" "" | quote }}
  charts/web/values.yaml: |
    a: chart
  one.yaml: |
    {b: first, c: first}
  two.yaml: |
    b: second
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, valuesFiles: [one.yaml, ./two.yaml], sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
run: [render, --stdout, --select, HelmRelease/shop/web]
expect: {exit: 0, stdout: {has: ["{b:second,c:first}"]}}
then:
  - files:
      two.yaml: null
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: missing-path, file: cluster/web.yaml, line: 6, mentions: [two.yaml]}
