about: A missing Helm is an error that says so.
files:
  web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  web/templates/all.yaml: |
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
    - {severity: error, code: helm-failed, file: web/Chart.yaml, mentions: [cannot run helm]}
