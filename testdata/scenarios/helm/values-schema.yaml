about: Values are checked against the chart's schema, unless that refers to a URL or another file.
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
  charts/web/values.schema.json: |
    {"properties": {"size": {"type": "integer"}}}
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
      values: {size: large}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: helm-failed, file: cluster/web.yaml, line: 7, mentions: [size]}
then:
  - files:
      charts/web/values.schema.json: |
        {"properties": {"size": {"type": "integer"}, "pod": {"$ref": "https://schemas.example.com/pod.json"}}}
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: info, code: passed-over, file: charts/web/values.schema.json}
  - files:
      charts/web/values.schema.json: |
        {"properties": {"size": {"type": "integer"}, "pod": {"$ref": "file:///absent/pod.json"}}}
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: info, code: passed-over, file: charts/web/values.schema.json}
