about: Helm's error does not show the values that came from a Secret.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    {{ fail (print "cannot use " .Values.password) }}
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
      valuesFrom: [{kind: Secret, name: given}]
  cluster/given.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: given, namespace: shop}
    stringData: {values.yaml: 'password: open-sesame'}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: helm-failed, file: cluster/web.yaml, mentions: [cannot use]}
  stdout: {lacks: [open-sesame]}
