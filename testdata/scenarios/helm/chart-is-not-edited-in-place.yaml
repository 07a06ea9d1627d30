about: A render in place passes over a chart, with a note.
files:
  chart/Chart.yaml: |
    name: shop
  chart/templates/pod.yaml: |
    {{ if }: ]
  shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
run: [render, --strict]
expect:
  exit: 0
  findings:
    - {severity: info, code: passed-over, file: chart/Chart.yaml}
