about: A key that `valuesFrom` names must exist, unless the entry is optional.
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
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
      valuesFrom:
        - {kind: ConfigMap, name: given, valuesKey: prod.yaml}
  cluster/given.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: given, namespace: shop}
    data: {colour: blue}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: helm-failed, file: cluster/web.yaml, line: 8, mentions: [prod.yaml]}
    - {severity: warning, code: missing-key, file: cluster/web.yaml, line: 8}
then:
  - files:
      cluster/web.yaml: |
        apiVersion: helm.toolkit.fluxcd.io/v2
        kind: HelmRelease
        metadata: {name: web, namespace: shop}
        spec:
          interval: 1h
          chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
          valuesFrom:
            - {kind: ConfigMap, name: given, valuesKey: prod.yaml, optional: true}
            - {kind: Secret, name: absent, optional: true}
    run: [check]
    expect: {exit: 0, findings: []}
