about: A Helm template that is in no chart is passed over with a note, and stops manifests from being printed.
files:
  samples/templates/a.yaml: |
    {{- if .Values.shop }}
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    {{- end }}
  shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: info, code: passed-over, file: samples/templates/a.yaml}
then:
  - run: [render, --stdout]
    expect:
      exit: 1
      findings:
        - {severity: error, code: unreadable-input}
