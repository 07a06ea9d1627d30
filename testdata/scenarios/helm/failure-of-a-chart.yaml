about: A chart that refuses its values is an error on the HelmRelease, and a broken template is one on that file.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    {{ required "a host is needed" .Values.host }}
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
      values: {hots: shop}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: helm-failed, file: cluster/web.yaml, line: 7, mentions: [a host is needed]}
then:
  - files:
      charts/web/templates/all.yaml: |
        {{ if }}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: helm-failed, file: charts/web/templates/all.yaml}
  - files:
      charts/web/templates/all.yaml: |
        {{ (lookup "v1" "Secret" "shop" "login").data.password }}
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unread-chart}
