about: A value that is used through an alias, and a new default that a template names, get no warning.
needs: [git, helm]
committed:
  chart/Chart.yaml: |
    {apiVersion: v2, name: shop, version: 1.0.0}
  chart/values.yaml: |
    shared: &size small
    size: *size
  chart/templates/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: shop}
    data: {size: "{{ .Values.size }}"}
files:
  chart/values.yaml: |
    shared: &size large
    size: *size
    backup: {enabled: false, bucket: none}
    sise: large
  chart/templates/b.yaml: |
    {{ if .Values.backup.enabled }}
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: backup}
    data: {bucket: "{{ .Values.backup.bucket }}"}
    {{ end }}
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: no-effect, file: chart/values.yaml, line: 4}
