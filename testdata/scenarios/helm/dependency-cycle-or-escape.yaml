about: A `file://` dependency that is missing, leaves the repository or leads back to its chart is an error.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
    dependencies:
      - {name: base, repository: "file://../base"}
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}
    data:
      values: {{ toJson .Values | replace "\"" "" | quote }}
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
    - {severity: error, code: helm-failed, file: charts/web/Chart.yaml, mentions: [does not exist]}
then:
  - files:
      charts/base/Chart.yaml: |
        apiVersion: v2
        name: base
        version: 1.0.0
        dependencies:
          - {name: web, repository: "file://../web"}
      charts/base/templates/all.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Release.Name }}
        data:
          values: {{ toJson .Values | replace "\"" "" | quote }}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: helm-failed, file: charts/web/Chart.yaml, mentions: [cycle]}
  - files:
      charts/base/Chart.yaml: |
        apiVersion: v2
        name: base
        version: 1.0.0
        dependencies:
          - {name: other, repository: "file://../../.."}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: helm-failed, file: charts/base/Chart.yaml, mentions: [out of the repository]}
